import type { Cell } from '../../engine/index.ts';
import { wholeOf } from './grid.ts';
import type { Painting } from './painting.ts';
import { areaBetween } from './shapes.ts';
import { TOOL_NAMES, TOOLS } from './tools.ts';
import type { Viewport } from './viewport.ts';

export const KEY_HELP =
  'Arrows move the cursor. Space or Enter uses the tool, and again ends a line, a rectangle, a selection or its move. ' +
  'Shift and arrows select. Delete erases. H turns, K stacks, M changes an icon or a path, plus and minus zoom, and slash finds a piece.';

export interface KeyPress {
  readonly key: string;
  readonly shiftKey?: boolean;
  readonly ctrlKey?: boolean;
  readonly metaKey?: boolean;
  readonly altKey?: boolean;
  readonly repeat?: boolean;
}

/** What a key does, if it does anything. */
export type KeyAction = (() => void) | undefined;

const PAGE = 10;

export function usesTool(key: string): boolean {
  return key === ' ' || key === 'Enter';
}

/** The keys that work anywhere in the painting but its text fields. `hotkey` names a letter in upper case. */
export function hotkeyAction(
  hotkey: string,
  press: KeyPress,
  painting: Painting,
  viewport: Viewport,
  findPiece: () => void,
): KeyAction {
  if (press.altKey) return undefined;
  const zoom = (direction: 1 | -1) => (): void => viewport.zoom(direction, painting.board.cursor.value);
  const actions: Record<string, KeyAction> =
    press.ctrlKey || press.metaKey
      ? {
          A: () => painting.select(wholeOf(painting.board.level)),
          C: () => painting.copy(),
          X: () => painting.cut(),
          V: () => painting.paste(),
        }
      : {
          ...Object.fromEntries(TOOL_NAMES.map((tool) => [TOOLS[tool].key, () => painting.use(tool)])),
          H: () => painting.turn(),
          M: () => painting.openForm(),
          K: () => (painting.stacking.value = !painting.stacking.value),
          '+': zoom(1),
          '=': zoom(1),
          '-': zoom(-1),
          '0': () => viewport.showWhole(),
          '/': findPiece,
        };
  return actions[hotkey];
}

/** Grows the selection from its corner opposite the cursor. */
function selectTo(painting: Painting, target: Cell): void {
  const { cursor } = painting.board;
  const { x, y } = cursor.value;
  const area = painting.selected.value ?? areaBetween({ x, y }, { x, y });
  const anchor = {
    x: x === area.x ? area.x + area.width - 1 : area.x,
    y: y === area.y ? area.y + area.height - 1 : area.y,
  };
  painting.moveTo(target);
  painting.select(areaBetween(anchor, cursor.value));
}

/** The keys of the board itself. */
export function boardKeyAction(press: KeyPress, painting: Painting, viewport: Viewport): KeyAction {
  if (press.ctrlKey || press.metaKey || press.altKey) return undefined;
  const { cursor, level } = painting.board;
  const { x, y } = cursor.value;
  const go = (target: Cell) => (): void => {
    if (press.shiftKey && !painting.isStroking) selectTo(painting, target);
    else painting.moveTo(target);
    viewport.reveal(cursor.value);
  };
  const useTool = (): void => {
    if (press.repeat) return;
    if (painting.isStroking) painting.finish();
    else painting.begin({ stacking: press.shiftKey });
  };
  const giveUp = (): void => (painting.isStroking ? painting.cancel() : painting.select(undefined));
  const actions: Record<string, KeyAction> = {
    ArrowLeft: go({ x: x - 1, y }),
    ArrowRight: go({ x: x + 1, y }),
    ArrowUp: go({ x, y: y - 1 }),
    ArrowDown: go({ x, y: y + 1 }),
    Home: go({ x: 0, y }),
    End: go({ x: level.width - 1, y }),
    PageUp: go({ x, y: y - PAGE }),
    PageDown: go({ x, y: y + PAGE }),
    Delete: () => painting.clear(),
    Backspace: () => painting.clear(),
    Escape: painting.isStroking || painting.selected.value ? giveUp : undefined,
  };
  return usesTool(press.key) ? useTool : actions[press.key];
}

/** With a line, a rectangle or a selection, one press starts and the next ends. The rest draw while the key is held. */
export function releaseBoardKey(key: string, painting: Painting): void {
  if (usesTool(key) && !['line', 'rectangle', 'select'].includes(painting.tool.value)) painting.finish();
}
