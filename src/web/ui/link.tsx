import type { ComponentChildren, VNode } from 'preact';
import { useServices } from './use-services.ts';

interface LinkProps {
  to: string;
  label?: string;
  class?: string;
  children: ComponentChildren;
}

export function Link({ to, label, class: className, children }: LinkProps): VNode {
  const { navigation } = useServices();
  const follow = (event: MouseEvent): void => {
    if (event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
    event.preventDefault();
    navigation.go(to);
  };
  return (
    <a href={to} class={className} aria-label={label} title={label} onClick={follow}>
      {children}
    </a>
  );
}
