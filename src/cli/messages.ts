/** All that the command line says, but for its help, which is in `program.ts`, and a pack's problems. */
import type { Cell } from '../engine/index.ts';
import { andList, orList, count, figure, plural, quote } from '../text/index.ts';

const IDS_TO_LIST = 20;

/** How far `solve` has come. */
export interface Effort {
  readonly proofs: number;
  /** Those with a win, and how many of them are still searched for a shorter one or a shortcut. */
  readonly solved: number;
  readonly unsettled: number;
  /** Those whose search ended without one. */
  readonly unsolved: number;
  readonly states: number;
  readonly seconds: number;
}

/** `text` is the moves in the notation of packs. */
export interface Win {
  readonly moves: number;
  readonly text: string;
}

function kilobytes(bytes: number): string {
  return `${Math.ceil(bytes / 1000)} kB`;
}

/** Each proof is counted once. `rest` is what to call those with no answer yet. */
function tally({ proofs, solved, unsettled, unsolved }: Effort, rest: string): string {
  const left = proofs - solved - unsolved;
  return [
    `${figure(solved)} of ${count(proofs, 'proof')} solved`,
    unsettled > 0 ? ` (${unsettled} still open)` : '',
    unsolved > 0 ? `, ${figure(unsolved)} not solved` : '',
    left > 0 ? `, ${figure(left)} ${rest}` : '',
  ].join('');
}

function pace({ states, seconds }: Effort): string {
  return `${count(states, 'state')} in ${seconds.toFixed(1)} s, ${count(Math.round(states / seconds), 'state')} a second`;
}

function because(change: string, cause: string | null): string {
  return cause === null ? change : `${change} (${cause})`;
}

export const MESSAGES = {
  error: (cause: string) => `error: ${cause}`,

  // Arguments and options
  badPort: (least: number, most: number) => `A port is a whole number from ${least} to ${most}.`,
  badMemory: (least: number, most: number) => `Memory in MB is a whole number from ${least} to ${most}.`,
  badJobs: (least: number, most: number) => `The number of jobs is a whole number from ${least} to ${most}.`,
  badTime: () => 'A time is a number of seconds above 0, such as 30 or 0.5.',
  badPageName: () => 'The name of a page ends in .html.',
  badImportName: () => 'The name of a pack ends in .cjs, .js or .json.',
  badPictureName: () => 'The name of a picture ends in .png or .gif.',
  badPackName: () => 'the name of a pack ends in .cjs, .js or .json, as in my-pack.cjs',
  severalPacks: (files: number) => `It matches ${count(files, 'file')}, and this command takes one.`,
  progressWithoutProof: () => '--won and --after are for one board: name it with --proof',
  unknownProof: (id: string, ids: readonly string[]) =>
    ids.length > IDS_TO_LIST
      ? `the pack has no proof ${quote(id)}: its proofs are ${ids.slice(0, IDS_TO_LIST).join(', ')} and ${ids.length - IDS_TO_LIST} more`
      : `the pack has no proof ${quote(id)}: its proofs are ${andList(ids)}`,

  // Files. The system's own words are the `cause` where `SYSTEM_CAUSES` has none.
  cannotRead: (file: string, cause: string) => `cannot read ${file}: ${cause}`,
  cannotWrite: (file: string, cause: string) => `cannot write ${file}: ${cause}`,
  cannotPrint: (cause: string) => `cannot write the output: ${cause}`,
  noSuchFile: (file: string) => `cannot read ${file}: there is no such file`,
  noSuchFolder: (file: string) => `cannot write ${file}: its folder does not exist`,
  notPlainFile: (file: string) => `cannot write ${file}: it is not a plain file`,
  notOurFile: (file: string) =>
    `${file} exists, and is not as miau wrote it: choose another name, or add --force`,
  notBuilt: () => 'the game is not built: run npm run build',

  // play
  serving: (address: string) => `MIAU is at ${address}`,
  servingAlready: (address: string) => `MIAU is already running at ${address}`,
  usualPortTaken: (port: number, address: string) =>
    `The usual port, ${port}, is taken. A browser keeps progress by address, so what you saved at ${address} is not shown here: stop what runs there, and start MIAU again.`,
  portsTaken: (ports: readonly number[]) =>
    plural(
      ports.length,
      `port ${ports[0]} is in use or not allowed: choose another with --port`,
      `ports ${ports[0]} to ${ports.at(-1)} are in use or not allowed: choose another with --port`,
    ),
  howToStop: () => 'Press Ctrl+C to stop.',
  noBrowser: () => 'No browser opened: go to that address in one.',
  reloaded: (problems: number) =>
    problems > 0 ? `Reloaded, with ${count(problems, 'problem')}.` : 'Reloaded.',
  foreignHost: () => 'MIAU answers only to localhost.',
  wrongMethod: () => 'MIAU only serves files.',
  pageNotBuilt: () => 'The page is not built.',
  notFound: () => 'Not found.',

  // new
  wroteStarter: (file: string) => `Wrote ${file}. Open it in an editor, and play it with: miau play ${file}`,

  // import
  notImportable: (path: string) => `${path} is no folder, zip or .l file of Baba Is You`,
  importing: (done: number, total: number) => `Read ${figure(done)} of ${count(total, 'level')}`,
  skippedLevel: (file: string, reason: string) => `Skipped ${file}: ${reason}`,
  someSkipped: (path: string, levels: number) =>
    `${path}: ${count(levels, 'level')} skipped; miau import names ${plural(levels, 'it', 'them')}`,
  wroteImport: (
    file: string,
    { proofs, maps }: Readonly<Record<'proofs' | 'maps', number>>,
    skipped: number,
  ) =>
    `Wrote ${file}: ${count(proofs, 'proof')} and ${count(maps, 'map')}, ${count(skipped, 'level')} skipped`,
  noImport: () => 'Nothing was written.',

  // check
  packRefused: (file: string, problems: number) => `${file}: ${count(problems, 'problem')}`,
  packChecked: (
    file: string,
    {
      proofs,
      maps,
      stored,
      wins,
      unsolved,
      problems,
    }: Readonly<Record<'proofs' | 'maps' | 'stored' | 'wins' | 'unsolved' | 'problems', number>>,
  ) => {
    const boards = maps > 0 ? `${count(proofs, 'proof')} and ${count(maps, 'map')}` : count(proofs, 'proof');
    const tally = `${file}: ${boards}, ${wins} of ${stored} stored solutions win`;
    const solutions = unsolved > 0 ? `${tally}, ${unsolved} without one` : tally;
    return problems > 0 ? `${solutions}; ${count(problems, 'problem')}` : solutions;
  },

  // run
  entering: (ids: readonly string[]) => `Enters: ${orList(ids)}`,
  status: (status: string, moves: number) => `Status: ${status}, after ${count(moves, 'move')}`,
  rules: (rules: readonly string[]) => (rules.length > 0 ? `Rules: ${rules.join(', ')}` : 'Rules: none'),
  facing: (object: string, x: number, y: number, side: string | null, isMirrored: boolean) =>
    isMirrored
      ? `Facing: ${object} at ${x},${y} ${side} (mirrored)`
      : `Facing: ${object} at ${x},${y} ${side}`,
  viewer: (object: string, x: number, y: number, heading: string) =>
    `Viewer: ${object} at ${x},${y} heading ${heading}`,
  became: (names: readonly string[]) => `Became: ${names.join(', ')}`,
  notes: (notes: readonly string[]) => `Notes: ${notes.join(', ')}`,
  traced: (number: number, move: string, change: string) => `Move ${number}, ${move}: ${change}`,
  traceMade: (rule: string) => `made ${rule}`,
  traceBroke: (rule: string) => `broke ${rule}`,
  traceCreated: (thing: string, { x, y }: Cell, cause: string) =>
    because(`created ${thing} at ${x},${y}`, cause),
  traceTransformed: (was: string, thing: string, { x, y }: Cell, cause: string | null) =>
    because(`turned ${was} at ${x},${y} into ${thing}`, cause),
  traceDestroyed: (thing: string, { x, y }: Cell, cause: string) =>
    because(`destroyed ${thing} at ${x},${y}`, cause),
  traceEnded: (status: string, cause: string | null) => because(`play ended: ${status}`, cause),
  traceWentBack: (turn: number) =>
    turn === 0 ? 'back at the start' : `back where ${count(turn, 'move')} had led`,
  nothingTraced: () => 'No move made, broke, created or destroyed anything.',

  // solve
  solved: (id: string, { moves, text }: Win) => `${id}: solved in ${count(moves, 'move')}: ${text}`,
  solvedShortest: (id: string, { moves, text }: Win) =>
    `${id}: solved in ${count(moves, 'move')}, the shortest: ${text}`,
  solvedUnproved: (id: string, { moves, text }: Win) =>
    `${id}: solved in ${count(moves, 'move')}, not proved shortest: ${text}`,
  unsolvable: (id: string, states: number) => `${id}: unsolvable, after ${count(states, 'state')}`,
  outOfTime: (id: string, states: number) => `${id}: time ran out, after ${count(states, 'state')}`,
  outOfMemory: (id: string, states: number) => `${id}: memory ran out, after ${count(states, 'state')}`,
  interrupted: (id: string, states: number) => `${id}: interrupted, after ${count(states, 'state')}`,
  idea: (number: number | null, isStored: boolean, changes: string) =>
    `idea${number === null ? '' : ` ${number}`}${isStored ? ", the stored solution's" : ''}: ${changes}`,
  shortestKnown: ({ moves, text }: Win) => `in ${count(moves, 'move')}: ${text}`,
  suggestedNeeds: (needs: readonly string[]) => `needs to consider: ${needs.join(', ')}`,
  noShortcutSought: () => 'no shortcut to look for: it has no needs, and no stored win long enough to cut',
  dodge: (need: string, outcome: string) => `a win that does not ${need}: ${outcome}`,
  shortWin: (most: number, outcome: string) => `a win in at most ${count(most, 'move')}: ${outcome}`,
  shortcutFound: ({ moves, text }: Win, isShown: boolean, idea: number | null) =>
    `found, in ${count(moves, 'move')}${idea === null ? '' : `, by idea ${idea}`}${isShown ? '' : `: ${text}`}`,
  shortcutRuledOut: () => 'none exists',
  shortcutUnknown: () => 'could not tell',
  searching: (effort: Effort) => `${tally(effort, 'to go')}; ${pace(effort)}`,
  searched: (effort: Effort) => `${tally(effort, 'unfinished')}; ${pace(effort)}`,
  searchInterrupted: (effort: Effort) => `Interrupted: ${tally(effort, 'unfinished')}; ${pace(effort)}`,

  // solve --write
  babaNotWritten: (path: string) =>
    `cannot store solutions in ${path}: the files of Baba Is You have no place for them. Make a pack of them with miau import, and solve that`,
  kekeNotWritten: (file: string) =>
    `cannot store solutions in ${file}: those of a Keke level set are for Keke's rules. Export a copy from the editor, and solve that`,
  solutionComputed: (id: string) =>
    `${id}: cannot store a solution, since code computes the proof or its solution`,
  solutionRefused: (id: string, reason: string) => `${id}: cannot store a solution. ${reason}`,
  nothingWritable: (file: string) =>
    `cannot store any of these solutions in ${file}: solve without --write, and copy the moves`,
  winsNotStored: (ids: readonly string[]) =>
    `the ${plural(ids.length, 'win')} of ${andList(ids)} could not be stored: copy the moves into the code`,
  wouldChangeMore: (file: string) =>
    `${file} was left as it is: with the solutions written in, its code would give another pack than was meant`,
  changedMeanwhile: (file: string) => `${file} changed during the search, so it was left as it is`,
  winNeedsProgress: (id: string) => `${id}: not stored, since the moves do not win for a new player`,
  winMissesNeed: (id: string, need: string) => `${id}: not stored, since the win misses the need to ${need}`,
  stored: (id: string, moves: string, old: string | undefined) =>
    old ? `${id}: stored ${moves} in place of ${old}` : `${id}: stored ${moves}`,
  wroteSolutions: (file: string, solutions: number) =>
    solutions > 0 ? `Wrote ${file}: ${count(solutions, 'solution')} stored` : `${file} is unchanged`,

  // render and export
  noCanvas: () => 'pictures need an optional package that is missing: run npm install @napi-rs/canvas',
  labelsWithoutFont: (names: readonly string[]) =>
    `No font on this machine can draw the ${plural(names.length, 'label')} of ${andList(names)}, so the picture shows the ${plural(names.length, 'key')}. Install a font for that script, such as one of Noto's.`,
  textWithoutFont: (texts: readonly string[]) =>
    `No font on this machine can draw ${andList(texts.map(quote))}, so the picture has boxes there. Install a font for that script, such as one of Noto's.`,
  gifTooLong: (moves: number, most: number) => `a GIF shows at most ${most} moves, and these are ${moves}`,
  noPicture: () => 'the pack has problems, so no picture was written',
  noPage: () => 'the pack has problems, so no page was written',
  wrotePicture: (file: string, bytes: number) => `Wrote ${file}: ${kilobytes(bytes)}`,
  wrotePage: (file: string, proofs: number, bytes: number) =>
    `Wrote ${file}: ${count(proofs, 'proof')}, ${kilobytes(bytes)}`,
};

/** Why the system refused a file, by its own code. */
export const SYSTEM_CAUSES: Partial<Record<string, string>> = {
  EISDIR: 'it is a folder',
  EACCES: 'permission is denied',
  EPERM: 'permission is denied',
  EEXIST: 'it exists already, so choose another name',
  ENOSPC: 'the disk is full',
  EDQUOT: 'the disk is full',
  EFBIG: 'it is larger than the system allows',
  EROFS: 'the disk is read-only',
};
