import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Pack } from '../../../../pack/types.ts';
import { layout } from '../../../platform/input/layout.ts';
import { RuleList } from '../../rules/rule-list.tsx';
import { shortcutKey } from '../shortcut-key.ts';
import { Easel } from './easel.ts';
import { pressShortcut } from './keys.ts';
import { PiecePicker } from './piece-picker.tsx';
import { SizePanel } from './size-panel.tsx';
import { Stage, StatusLine, type Kit } from './stage.tsx';
import { ToolBar, ToolOptions, ZoomButtons } from './tool-bar.tsx';
import { Workbench, type Subject } from './workbench.ts';
import './paint.css';
import './paint-compact.css';

export interface PaintingProps {
  readonly pack: Pack;
  readonly proofIndex: number;
  readonly onChange: Subject['onChange'];
  readonly readOnly?: boolean;
  readonly onAddNoun: () => void;
}

function LiveRules({ bench, easel }: Kit): VNode {
  return <RuleList rules={easel.rules.value} palette={bench.palette} />;
}

function isIn({ target }: Event, selector: string): boolean {
  return target instanceof Element && target.matches(selector);
}

/** A proof's board, with the tools to paint it. It fills its parent, which must have a size of its own. */
export function Painting({ pack, proofIndex, onChange, readOnly = false, onAddNoun }: PaintingProps): VNode {
  const subject = { pack, proof: pack.proofs[proofIndex], readOnly, onChange };
  const [{ bench, easel }] = useState((): Kit => {
    const made = new Workbench(subject);
    return { bench: made, easel: new Easel(made) };
  });
  const stage = useRef<HTMLDivElement>(null);
  const field = useRef<HTMLInputElement>(null);
  const search = useRef<HTMLInputElement>(null);
  const tool = bench.tool.value;
  useLayoutEffect(() => bench.show(subject), [pack, proofIndex, readOnly, onChange]);
  useLayoutEffect(() => void (easel.camera.value = null), [easel, proofIndex]);

  const toBoard = (): void => stage.current?.focus({ preventScroll: true });
  const toField = (): void => field.current?.focus();
  // T on the board starts typing at once. A tap on the tool leaves a phone's keyboard shut until a cell is chosen.
  const wantsField = useRef(false);
  useLayoutEffect(() => {
    if (wantsField.current) toField();
    wantsField.current = false;
  }, [tool]);

  const onKeyDown = (event: KeyboardEvent): void => {
    if (isIn(event, '.paint-field')) return;
    if (event.key === 'Enter' && !event.ctrlKey && isIn(event, '[type=radio]')) return toBoard();
    const key = shortcutKey(event, layout.value);
    pressShortcut(event, key, bench, easel, () => search.current?.focus());
    if (!event.defaultPrevented || bench.tool.value !== 'type' || key !== 'T') return;
    if (field.current) toField();
    else wantsField.current = true;
  };

  return (
    <div
      class="painting"
      onKeyDown={onKeyDown}
      // After a click on a tool or a piece, the keys go on working on the board.
      onClick={(event) => event.detail > 0 && isIn(event, '[type=radio], [aria-pressed]') && toBoard()}
    >
      <div class="paint-layout">
        <ToolBar bench={bench} />
        <ToolOptions bench={bench} fieldRef={field} onLeave={toBoard} />
        <Stage bench={bench} easel={easel} stageRef={stage} onType={toField} />
        <div class="paint-foot">
          <StatusLine bench={bench} />
          <ZoomButtons easel={easel} />
        </div>
        {tool === 'resize' ? (
          <SizePanel bench={bench} />
        ) : (
          <PiecePicker bench={bench} searchRef={search} onAddNoun={onAddNoun} onLeave={toBoard} />
        )}
        <LiveRules bench={bench} easel={easel} />
      </div>
    </div>
  );
}
