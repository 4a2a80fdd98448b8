import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { hotkeyAction } from '../../../../editor/painting/keys.ts';
import type { Subject } from '../../../../editor/painting/painted-board.ts';
import { Painting } from '../../../../editor/painting/painting.ts';
import { Preview } from '../../../../editor/painting/preview.ts';
import { TOOLS } from '../../../../editor/painting/tools.ts';
import { Viewport } from '../../../../editor/painting/viewport.ts';
import type { Cell } from '../../../../engine/index.ts';
import { boardAt } from '../../../../pack/edit/board-index.ts';
import { useServices } from '../../../ui/use-services.ts';
import { editorState } from '../editor-state.ts';
import { hotkeyOf, takeKey } from '../hotkey.ts';
import { LiveRules } from './live-rules.tsx';
import { PaintArea } from './paint-area.tsx';
import { PaintFoot } from './paint-foot.tsx';
import { PiecePicker } from './piece-picker.tsx';
import { SizePanel } from './size-panel.tsx';
import { ToolBar } from './tool-bar.tsx';
import { ToolOptions } from './tool-options.tsx';
import { WayDialog } from './way-dialog.tsx';
import './painting-view.css';

interface PaintingViewProps extends Omit<Subject, 'proof'> {
  readonly index: number;
  readonly flagged: readonly Cell[];
  readonly onAddNoun: () => void;
}

function isIn({ target }: Event, selector: string): boolean {
  return target instanceof Element && target.matches(selector);
}

/** A board, with the tools to paint it. It fills its parent, which must have a size of its own. */
export function PaintingView({
  pack,
  index,
  flagged,
  readOnly,
  onChange,
  onAddNoun,
}: PaintingViewProps): VNode {
  const { input, once } = useServices();
  const subject = { pack, proof: boardAt(pack, index), readOnly, onChange };
  const [painting] = useState(() => new Painting(subject, once(editorState).clipboard));
  const [preview] = useState(() => new Preview(painting));
  const [viewport] = useState(() => new Viewport());
  const area = useRef<HTMLDivElement>(null);
  const field = useRef<HTMLInputElement>(null);
  const search = useRef<HTMLInputElement>(null);
  const tool = painting.tool.value;
  useLayoutEffect(() => painting.show(subject), [pack, index, readOnly, onChange]);
  useLayoutEffect(() => viewport.showWhole(), [index]);

  const toBoard = (): void => area.current?.focus({ preventScroll: true });
  const toField = (): void => field.current?.focus();
  const toSearch = (): void => search.current?.focus();
  // The tool's key starts typing at once. A tap on the tool leaves a phone's keyboard shut until a cell is chosen.
  const wantsField = useRef(false);
  useLayoutEffect(() => {
    if (wantsField.current) toField();
    wantsField.current = false;
  }, [tool]);

  const onKeyDown = (event: KeyboardEvent): void => {
    if (isIn(event, '.paint-field')) return;
    if (event.key === 'Enter' && !event.ctrlKey && isIn(event, '[type=radio]')) return toBoard();
    const hotkey = hotkeyOf(event, input.layout.value);
    const isTaken = takeKey(event, hotkeyAction(hotkey, event, painting, viewport, toSearch));
    if (!isTaken || hotkey !== TOOLS.type.key) return;
    if (field.current) toField();
    else wantsField.current = true;
  };

  const inForm = painting.inForm.value;
  return (
    <>
      <div
        class="painting"
        onKeyDown={onKeyDown}
        // After a click on a tool or a piece, the keys go on working on the board.
        onClick={(event) => event.detail > 0 && isIn(event, '[type=radio], [aria-pressed]') && toBoard()}
      >
        <div class="paint-layout">
          <ToolBar painting={painting} />
          <ToolOptions painting={painting} fieldRef={field} onLeave={toBoard} />
          <PaintArea
            painting={painting}
            preview={preview}
            viewport={viewport}
            areaRef={area}
            flagged={flagged}
            onType={toField}
          />
          <PaintFoot painting={painting} viewport={viewport} />
          {tool === 'resize' ? (
            <SizePanel painting={painting} />
          ) : (
            <PiecePicker painting={painting} searchRef={search} onAddNoun={onAddNoun} onLeave={toBoard} />
          )}
          <LiveRules preview={preview} vocabulary={pack} />
        </div>
      </div>
      {inForm && <WayDialog painting={painting} way={inForm} />}
    </>
  );
}
