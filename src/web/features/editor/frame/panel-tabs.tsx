import type { VNode } from 'preact';
import type { Panel } from '../../../../editor/draft/changed-part.ts';
import { Icon, type IconName } from '../../../ui/icon.tsx';
import './panel-tabs.css';

const ICONS: Record<Panel, IconName> = {
  Board: 'pencil',
  Proof: 'bulb',
  Pack: 'copy',
  Nouns: 'paw',
  Words: 'book',
  Source: 'code',
};

interface PanelTabsProps {
  shown: Panel;
  /** What the author calls a panel. */
  titleOf: (panel: Panel) => string;
  onChoose: (panel: Panel) => void;
}

export function PanelTabs({ shown, titleOf, onChoose }: PanelTabsProps): VNode {
  return (
    <nav class="panel-tabs" aria-label="Panels">
      {(Object.keys(ICONS) as Panel[]).map((panel) => (
        <button key={panel} type="button" aria-pressed={panel === shown} onClick={() => onChoose(panel)}>
          <Icon name={ICONS[panel]} />
          {titleOf(panel)}
        </button>
      ))}
    </nav>
  );
}
