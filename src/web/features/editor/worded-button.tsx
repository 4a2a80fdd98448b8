import type { VNode } from 'preact';
import { Button } from '../../ui/button.tsx';
import { Icon, type IconName } from '../../ui/icon.tsx';
import './worded-button.css';

interface WordedButtonProps {
  readonly icon: IconName;
  readonly word: string;
  /** For a screen reader, where the word alone would say too little. */
  readonly label?: string;
  readonly hotkey?: string;
  readonly primary?: boolean;
  readonly onPress: () => void;
}

/** An icon and a word. On a phone, the icon alone. */
export function WordedButton({
  icon,
  word,
  label = word,
  hotkey,
  primary,
  onPress,
}: WordedButtonProps): VNode {
  return (
    <Button class={primary ? 'worded primary' : 'worded'} label={label} onPress={onPress}>
      <Icon name={icon} /> <span>{word}</span> {hotkey && <kbd aria-hidden="true">{hotkey}</kbd>}
    </Button>
  );
}
