import type { Cell } from '../../../../engine/index.ts';
import type { Easel } from './easel.ts';
import { wholeOf } from './grid.ts';
import { areaBetween } from './shapes.ts';
import { TOOL_NAMES, TOOLS } from './tools.ts';
import type { Workbench } from './workbench.ts';

export const KEY_HELP =
  'Arrows move the cursor. Space or Enter uses the tool, and again ends a line, a rectangle, a selection or its move. ' +
  'Shift and arrows select. Delete erases. H turns, K stacks, plus and minus zoom, and slash finds a piece.';

const ARROWS: Partial<Record<string, Cell>> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};
const PAGE = 10;

type Actions = Partial<Record<string, () => void>>;

function perform(event: KeyboardEvent, action: (() => void) | undefined): void {
  if (!action) return;
  event.preventDefault();
  event.stopPropagation();
  action();
}

/** With these, one press starts and the next ends. The others draw for as long as the key is held. */
function takesTwoPresses({ tool }: Workbench): boolean {
  return ['line', 'rectangle', 'select'].includes(tool.value);
}

/** The keys that work anywhere in the painting but its text fields. `key` is from `shortcutKey`. */
export function pressShortcut(
  event: KeyboardEvent,
  key: string,
  bench: Workbench,
  easel: Easel,
  find: () => void,
): void {
  if (event.altKey) return;
  const actions: Actions =
    event.ctrlKey || event.metaKey
      ? {
          A: () => bench.select(wholeOf(bench.level)),
          C: () => bench.copy(),
          X: () => bench.cut(),
          V: () => bench.paste(),
        }
      : {
          ...Object.fromEntries(TOOL_NAMES.map((tool) => [TOOLS[tool].key, () => bench.use(tool)])),
          H: () => bench.turn(),
          K: () => (bench.stacking.value = !bench.stacking.value),
          '+': () => easel.zoom(1),
          '=': () => easel.zoom(1),
          '-': () => easel.zoom(-1),
          '0': () => (easel.camera.value = null),
          '/': find,
        };
  perform(event, actions[key]);
}

/** Grows the selection from its corner opposite the cursor. */
function selectTo(bench: Workbench, target: Cell): void {
  const { x, y } = bench.cursor.value;
  const area = bench.selection.value ?? areaBetween({ x, y }, { x, y });
  const anchor = {
    x: x === area.x ? area.x + area.width - 1 : area.x,
    y: y === area.y ? area.y + area.height - 1 : area.y,
  };
  bench.moveTo(target);
  bench.select(areaBetween(anchor, bench.cursor.value));
}

/** The keys of the board itself. */
export function pressOnBoard(event: KeyboardEvent, bench: Workbench, easel: Easel): void {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  const { x, y } = bench.cursor.value;
  const go = (target: Cell) => (): void => {
    if (event.shiftKey && !bench.isStroking) selectTo(bench, target);
    else bench.moveTo(target);
    easel.reveal(bench.cursor.value);
  };
  const press = (): void => {
    if (event.repeat) return;
    if (bench.isStroking) bench.finish();
    else bench.begin({ stacking: event.shiftKey });
  };
  const giveUp = (): void => (bench.isStroking ? bench.cancel() : bench.select(undefined));
  const actions: Actions = {
    ' ': press,
    Enter: press,
    Delete: () => bench.clear(),
    Backspace: () => bench.clear(),
    Home: go({ x: 0, y }),
    End: go({ x: bench.level.width - 1, y }),
    PageUp: go({ x, y: y - PAGE }),
    PageDown: go({ x, y: y + PAGE }),
    Escape: bench.isStroking || bench.selection.value ? giveUp : undefined,
  };
  const step = ARROWS[event.key];
  perform(event, step ? go({ x: x + step.x, y: y + step.y }) : actions[event.key]);
}

export function releaseOnBoard({ key }: KeyboardEvent, bench: Workbench): void {
  if ((key === ' ' || key === 'Enter') && !takesTwoPresses(bench)) bench.finish();
}
