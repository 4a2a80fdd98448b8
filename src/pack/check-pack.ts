import type * as z from 'zod/mini';
import { boardCells, parseBoard, type BoardToken, type Lack } from './board.ts';
import { checkDiscoveries } from './check-discoveries.ts';
import { checkLabels } from './check-labels.ts';
import { checkMaps, type BoardSpots } from './check-maps.ts';
import { checkNeeds } from './check-needs.ts';
import { checkPalette } from './check-palette.ts';
import { checkSigns } from './check-signs.ts';
import { checkSpells } from './check-spells.ts';
import { checkWords } from './check-words.ts';
import type { Checker } from './checker.ts';
import type { Path } from './fault.ts';
import { complaint } from './messages.ts';
import { checkPlaceName, checkPlaces } from './places/check-places.ts';
import { withMapPlaces } from './places/map-places.ts';
import { mapSchema, packSchema, PROOFS_EXPECTED, proofSchema } from './schema.ts';
import type { Pack, PackMap, Vocabulary } from './types.ts';
import { World, type Atlas } from './world/world.ts';

interface CheckedVocabulary {
  readonly vocabulary: Vocabulary;
  /** What a fault may have kept from it. A board that lacks one is no second mistake. */
  readonly lost: ReadonlySet<Lack>;
  /** False when the engine could not take its nouns and words. */
  readonly playable: boolean;
}

function checkVocabulary(raw: unknown, checker: Checker): CheckedVocabulary {
  const { palette, lost, playable } = checkPalette(raw, checker);
  const faults = checker.faults.length;
  const { words, areLost } = checkWords(raw, palette, checker);
  const isPlayable = playable && checker.faults.length === faults;
  const labels = checkLabels(raw, { palette, words }, !areLost && !lost.has('noun'), checker);
  return {
    vocabulary: { palette, ...(words && { words }), ...(labels && { labels }) },
    lost: areLost ? new Set([...lost, 'noun']) : lost,
    playable: isPlayable,
  };
}

/** What the checks of one pack's boards share. */
interface Context extends CheckedVocabulary {
  readonly checker: Checker;
  readonly places: NonNullable<Pack['places']>;
  readonly spots: Map<string, BoardSpots>;
}

type BoardFields = Partial<z.output<typeof mapSchema> & z.output<typeof proofSchema>>;

function checkBoard(fields: BoardFields, path: Path, context: Context): PackMap | undefined {
  const { vocabulary, lost, playable, checker, places, spots } = context;
  const {
    id,
    title,
    board,
    solution: moves,
    hints = [],
    needs: declared = [],
    discoveries: stored = [],
    place: named,
    signs: posted = [],
    spells: listed,
    ...texts
  } = fields;
  const place = checkPlaceName(named, [...path, 'place'], places, checker);
  if (id !== undefined) checker.proofId(id, [...path, 'id']);
  const solution = checker.solution(moves ?? '', [...path, 'solution']);
  const needs = checkNeeds(declared, [...path, 'needs'], vocabulary, checker);
  const discoveries = checkDiscoveries(stored, [...path, 'discoveries'], checker);
  if (board === undefined) return undefined;

  const pathTo = (part: number): Path => [
    ...path,
    'board',
    ...(typeof board === 'string' || board.length === 0 ? [] : [part]),
  ];
  const { level: drawn, faults } = parseBoard(board, vocabulary);
  for (const { part, lacks, ...fault } of faults) {
    if (!lacks || !lost.has(lacks)) checker.report({ path: pathTo(part), ...fault });
  }
  if (drawn === null) return undefined;
  const spells = listed && checkSpells(listed, [...path, 'spells'], vocabulary.palette, checker);
  const level = spells ? { ...drawn, spells } : drawn;
  const signs = checkSigns(posted, [...path, 'signs'], level, checker);
  if (playable) checker.trials.push({ id, path, level, solution, needs });
  if (id === undefined || title === undefined) return undefined;
  let cells: BoardToken[][] | undefined;
  spots.set(id, {
    path,
    locate({ x, y }) {
      const { part, offset } = (cells ??= boardCells(board))[y][x];
      return { path: pathTo(part), offset };
    },
  });
  return {
    id,
    title,
    ...texts,
    ...(place && { place }),
    ...(signs.length > 0 && { signs }),
    hints,
    level,
    ...(solution && { solution }),
    ...(needs.size > 0 && { needs: [...needs.keys()] }),
    ...(discoveries.length > 0 && { discoveries }),
  };
}

/** Stored solutions are played on the boards as a new player finds them. */
function unfoldTrials(atlas: Atlas, { trials, faults }: Checker): void {
  if (faults.length > 0) return;
  const world = new World(atlas);
  for (const [index, trial] of trials.entries())
    trials[index] = { ...trial, level: world.standing(trial.id!).level, atlas };
}

/** Turns the unchecked data of any format into a pack. The result is whole only if the checker has no faults afterwards. */
export function checkPack(raw: unknown, checker: Checker): Pack | undefined {
  const fields = checker.fields(packSchema, raw, []);
  if (fields.proofs?.length === 0 && !fields.maps?.length) {
    const path = ['proofs'];
    checker.report({ ...complaint('wrong-value', { path, expected: PROOFS_EXPECTED, found: [] }), path });
  }
  const context: Context = {
    ...checkVocabulary(raw, checker),
    checker,
    places: checkPlaces(raw, checker),
    spots: new Map(),
  };
  const boardsIn = (list: 'proofs' | 'maps', schema: typeof proofSchema | typeof mapSchema): PackMap[] =>
    (fields[list] ?? []).flatMap(
      (board, i) => checkBoard(checker.fields(schema, board, [list, i]), [list, i], context) ?? [],
    );
  const proofs = boardsIn('proofs', proofSchema);
  const maps = boardsIn('maps', mapSchema);
  const atlas: Atlas = { ...context.vocabulary, proofs, ...(maps.length > 0 && { maps }) };
  checkMaps(atlas, context.spots, checker.ids, checker);
  unfoldTrials(atlas, checker);
  const { places } = context;
  const place = checkPlaceName(fields.place, ['place'], places, checker);
  const { id, title, author, version, license, lang, description, ending, secondEnding } = fields;
  if (id === undefined || title === undefined) return undefined;
  return {
    id,
    title,
    ...(author && { author }),
    ...(version && { version }),
    ...(license && { license }),
    ...(lang && { lang }),
    ...(description && { description }),
    ...(ending && { ending }),
    ...(secondEnding && { secondEnding }),
    ...(place && { place }),
    ...(Object.keys(places).length > 0 && { places }),
    ...withMapPlaces(atlas),
  };
}
