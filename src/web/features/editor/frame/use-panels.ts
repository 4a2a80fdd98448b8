import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { changedPart, type Panel, type Part, partWith } from '../../../../editor/draft/changed-part.ts';
import type { Draft, Travel } from '../../../../editor/draft/draft.ts';
import { kindAt } from '../../../../pack/edit/board-index.ts';
import type { FieldPlace } from '../../../../pack/edit/field-text.ts';
import type { Problem } from '../../../../pack/types.ts';
import { everyBoard } from '../../../../pack/world/ways.ts';
import { focusField } from '../forms/field.tsx';
import { rememberBoard, rememberedBoard } from '../shown-board.ts';

/** As in the page's stylesheet: room for a panel beside the board. */
const WIDE = '(min-width: 1000px)';

/** Which board and panel are on show, and the ways to others. */
export interface Panels {
  /** In `everyBoard`. */
  readonly index: number;
  readonly panel: Panel;
  /** The problem that the source is to scroll to. */
  readonly problem: Problem | undefined;
  readonly titleOf: (panel: Panel) => string;
  readonly showBoard: (index: number) => void;
  readonly showPanel: (panel: Panel) => void;
  readonly showBlocker: () => void;
  readonly showField: (place: FieldPlace) => void;
}

function useBoardIndex(count: number): [number, (index: number) => void] {
  const [index, setIndex] = useState(rememberedBoard);
  const choose = (next: number): void => {
    rememberBoard(next);
    setIndex(next);
  };
  return [Math.max(0, Math.min(index, count - 1)), choose];
}

function useTravels(draft: Draft, onTravel: (travel: Travel) => void): void {
  const latest = useRef(onTravel);
  latest.current = onTravel;
  useLayoutEffect(() => {
    const earlier = draft.lastTravel.peek();
    return draft.lastTravel.subscribe((travel) => travel && travel !== earlier && latest.current(travel));
  }, [draft]);
}

export function usePanels(draft: Draft): Panels {
  const pack = draft.pack.value;
  const [index, showBoard] = useBoardIndex(pack ? everyBoard(pack).length : 0);
  const titleOf = (each: Panel): string =>
    each === 'Proof' && pack && kindAt(pack, index) === 'map' ? 'Map' : each;
  const [panel, setPanel] = useState<Panel>(
    draft.broken.peek() ? 'Source' : matchMedia(WIDE).matches ? 'Pack' : 'Board',
  );
  const [problem, setProblem] = useState(draft.lastCheck.peek().blocker);
  const [field, setField] = useState<FieldPlace>();
  useLayoutEffect(() => field && focusField(field), [field]);

  const showPanel = (next: Panel): void => {
    setProblem(undefined);
    setPanel(next);
  };
  const showPart = (part: Part): void => {
    showBoard(part.board ?? index);
    if (part.panel !== 'Board' || !matchMedia(WIDE).matches) showPanel(part.panel);
  };
  const showBlocker = (): void => {
    const { blocker } = draft.lastCheck.peek();
    setProblem(blocker && { ...blocker });
    setPanel('Source');
  };
  const showField = (place: FieldPlace): void => {
    showPart(partWith(place));
    setField({ ...place });
  };
  // No undo goes unseen. The source shows every kind of change.
  useTravels(draft, ({ from, to }) => {
    const part = changedPart(from, to, index);
    showPart(panel === 'Source' && from.source !== to.source ? { ...part, panel } : part);
  });
  return { index, panel, problem, titleOf, showBoard, showPanel, showBlocker, showField };
}
