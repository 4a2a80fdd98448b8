import type { Cell, Level } from '../../engine/index.ts';
import { clamp } from '../../render/camera.ts';
import type { Area } from '../../scene/types.ts';
import { clear, copy, paste, wholeOf, type Clip } from './grid.ts';

/** Once moved or pasted, a selection remembers what it covers, which comes back if it moves on. */
export interface Selection {
  readonly area: Area;
  readonly lifted?: Lifted;
}

interface Lifted {
  readonly beneath: Level;
  readonly clip: Clip;
  readonly stacking: boolean;
}

/** A board after an edit, and what is then selected. */
export interface Painted {
  readonly level: Level;
  readonly selection?: Selection;
}

export type AreaEdit = <Board extends Clip>(board: Board, area: Area) => Board;

/** Lays lifted pieces on the board at the size that it has now. They stop at the edge, so that none falls off. */
function setDown({ width, height }: Level, at: Cell, lifted: Lifted): Painted {
  const { beneath, clip, stacking } = lifted;
  const area = {
    ...wholeOf(clip),
    x: clamp(at.x, 0, width - clip.width),
    y: clamp(at.y, 0, height - clip.height),
  };
  return { level: paste({ ...beneath, width, height }, clip, area, stacking), selection: { area, lifted } };
}

export function selectedPieces(level: Level, { area, lifted }: Selection): Clip {
  return lifted?.clip ?? copy(level, area);
}

/** Takes a selection's top left corner to a cell, or as near as fits. */
export function moveSelection(level: Level, selection: Selection, to: Cell, stacking: boolean): Painted {
  const beneath = selection.lifted?.beneath ?? clear(level, selection.area);
  return setDown(level, to, { beneath, clip: selectedPieces(level, selection), stacking });
}

/** Pastes at a cell, or as near as fits, and selects the result so that it can be moved. */
export function pasteSelected(level: Level, clip: Clip, at: Cell, stacking: boolean): Painted {
  return setDown(level, at, { beneath: level, clip, stacking });
}

/** Of a selection that was moved or pasted, only its own pieces change, and not what it covers. */
export function editSelection(level: Level, { area, lifted }: Selection, edit: AreaEdit): Painted {
  if (!lifted) return { level: edit(level, area), selection: { area } };
  const clip = edit(lifted.clip, wholeOf(lifted.clip));
  const painted = setDown(level, area, { ...lifted, clip });
  return clip.pieces.length > 0 ? painted : { level: painted.level, selection: { area } };
}
