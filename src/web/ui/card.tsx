import type { VNode } from 'preact';
import { Icon, type IconName } from './icon.tsx';
import { Link } from './link.tsx';
import './card.css';

/** An icon on a tile. */
export function Badge({ icon }: { icon: IconName }): VNode {
  return (
    <span class="badge">
      <Icon name={icon} />
    </span>
  );
}

type ActionCardProps = { icon: IconName; title: string; detail: string } & (
  | { to: string }
  | { onPress: () => void }
);

/** Stands among cards, for a way to get another. */
export function ActionCard(props: ActionCardProps): VNode {
  const face = (
    <>
      <Badge icon={props.icon} />
      <b>{props.title}</b>
      <small>{props.detail}</small>
    </>
  );
  return 'to' in props ? (
    <Link class="card add-card" to={props.to}>
      {face}
    </Link>
  ) : (
    <button type="button" class="card add-card" onClick={props.onPress}>
      {face}
    </button>
  );
}
