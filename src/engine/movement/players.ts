import { DOWN, firstHeadingOf, LEFT, secondHeadingOf, UP, WAIT } from '../headings.ts';
import { motiveOf, STEERING, type Motive } from '../motives.ts';
import { motiveFor, ruleBehind } from '../questions/causes.ts';
import { holders, holdersAndVacancies, is, timesGiven } from '../questions/facts.ts';
import type { Board } from '../state/board.ts';
import { NOBODY } from '../state/position.ts';
import type { Thing } from '../state/thing.ts';
import { TRAITS } from '../words/traits.ts';
import { awakeHolders, launch, slideIf } from './enlisting.ts';

const { '3D': THREE_D, SLEEP, YOU2 } = TRAITS;
const SECOND_STEERING = motiveOf('YOU2', 'you');
const VIEWING = motiveOf('3D', 'you');

export function hasSecondPlayer(board: Board): boolean {
  return board.uses(YOU2) && (is(board, board.level, YOU2) || holdersAndVacancies(board, YOU2).length > 0);
}

/** Zero unless turns come from a clock. Only a tick takes a direction from each set. */
export function ticksPerTurn(board: Board): number {
  return board.rules.concernsLevel ? timesGiven(board, board.level, TRAITS.AUTO) : 0;
}

function setOff(mover: Thing, heading: number, motive: Motive): void {
  mover.course = heading;
  mover.stepsLeft = 1;
  mover.motive = motive;
}

function without(things: readonly Thing[], taken: ReadonlySet<Thing>): Thing[] {
  return things.filter((thing) => !taken.has(thing));
}

function steered(board: Board, motive: Motive, heading: number, already: readonly Thing[] | null): Thing[] {
  slideIf(board, motive.trait, heading, true);
  const all = awakeHolders(board, motive.trait);
  const movers = already === null ? all : without(all, new Set(already));
  let named = motive;
  for (let index = 0; index < movers.length; index++) {
    const mover = movers[index];
    const hasSameRule =
      index > 0 &&
      mover.noun === movers[index - 1].noun &&
      board.rules.rollOf(motive.trait).givers[mover.noun].length === 1;
    if (!hasSameRule) named = motiveFor(board, mover, motive);
    setOff(mover, heading, named);
  }
  return movers;
}

function viewerAmong({ standing }: Board, things: readonly Thing[]): Thing | undefined {
  return things.find(({ id }) => id === standing.viewer) ?? things[0];
}

function appoint(board: Board, viewer: Thing | undefined): void {
  const id = viewer?.id ?? NOBODY;
  if (id !== board.standing.viewer) board.amend({ viewer: id });
}

export function noteViewer(board: Board): void {
  appoint(board, viewerAmong(board, holders(board, THREE_D)));
}

/** Up is a step, left and right are quarter turns, and down passes the view on. */
function steerViewer(board: Board, heading: number, movers: Thing[]): void {
  const things = holders(board, THREE_D);
  const viewer = viewerAmong(board, things);
  if (!viewer) return;
  appoint(board, heading === DOWN ? things[(things.indexOf(viewer) + 1) % things.length] : viewer);
  if (heading === DOWN || is(board, viewer, SLEEP)) return;
  if (heading !== UP)
    board.turn(viewer, (viewer.heading + (heading === LEFT ? 3 : 1)) & 3, ruleBehind(board, viewer, THREE_D));
  else if (!movers.includes(viewer)) {
    setOff(viewer, viewer.heading, motiveFor(board, viewer, VIEWING));
    movers.push(viewer);
  }
}

export function movePlayers(board: Board): void {
  let first = firstHeadingOf(board.input);
  let second = secondHeadingOf(board.input);
  if (second !== WAIT && (!hasSecondPlayer(board) || (first !== WAIT && ticksPerTurn(board) === 0))) {
    if (first === WAIT) first = second;
    second = WAIT;
  }
  let movers: Thing[] | null = null;
  if (first !== WAIT) {
    movers = steered(board, STEERING, first, null);
    if (board.uses(THREE_D)) steerViewer(board, first, movers);
  }
  if (second !== WAIT) movers = [...(movers ?? []), ...steered(board, SECOND_STEERING, second, movers)];
  if (movers !== null) launch(board, movers);
}
