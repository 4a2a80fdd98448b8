import type { Cell, Gate, Icon, Kind, Level, Path, Piece, Surroundings } from '../../engine/index.ts';
import type { PackMap, Proof, Vocabulary } from '../types.ts';
import { hasWord } from '../vocabulary.ts';
import { cellKey, layoutOf } from './layout.ts';
import { NO_OUTCOMES, type Outcomes } from './outcomes.ts';
import { surroundingsOf } from './surroundings.ts';
import { unfold, type Unfolded } from './unfold.ts';
import { hasWays, mayNameLevel } from './ways.ts';

export interface Atlas extends Vocabulary {
  readonly proofs: readonly Proof[];
  readonly maps?: readonly PackMap[];
}

/** How the player comes to a board. */
export interface Arrival {
  /** The cell for its first cursor, or the id of the icon there. */
  readonly at?: string | Cell;
  /** By default, what lies around its icon on its parent as that opens. */
  readonly surroundings?: Surroundings;
}

/** What a gate becomes once it opens. */
const LINE: Kind = { name: 'LINE', type: 'object' };

/** A pack's boards as they stand after some outcomes. */
export class World {
  readonly #atlas: Atlas;
  readonly #outcomes: Outcomes;
  readonly #isForecast: boolean;
  readonly #proofs: ReadonlyMap<string, Proof>;
  readonly #maps: ReadonlyMap<string, PackMap>;
  readonly #numbers: ReadonlyMap<string, number>;
  readonly #unfoldings = new Map<string, Unfolded>();
  #totals: Record<Exclude<Gate['counts'], 'here'>, number> | undefined;
  #parents: Map<string, string> | undefined;

  /** In a `forecast`, the way leads on from each proof as soon as it opens. */
  constructor(atlas: Atlas, outcomes = NO_OUTCOMES, { forecast = false } = {}) {
    this.#isForecast = forecast;
    this.#atlas = atlas;
    this.#outcomes = outcomes;
    this.#proofs = new Map(atlas.proofs.map((proof) => [proof.id, proof]));
    this.#maps = new Map(atlas.maps?.map((map) => [map.id, map]));
    this.#numbers = new Map(atlas.proofs.map(({ id }, index) => [id, index + 1]));
  }

  /** The proof or the map with this id. */
  board(id: string): Proof | PackMap | undefined {
    return this.#proofs.get(id) ?? this.#maps.get(id);
  }

  map(id: string): PackMap | undefined {
    return this.#maps.get(id);
  }

  /** The ids that a board has icons of, each once. */
  linksOn(id: string): readonly string[] {
    const board = this.board(id);
    return board ? layoutOf(board.level).links : [];
  }

  /** Those of them that are proofs. */
  proofsOn(id: string): string[] {
    return this.linksOn(id).filter((to) => this.#proofs.has(to));
  }

  /** How many wins clear a map: by default, one for each proof on it that is not hidden. Zero is never. */
  winsToClear(map: PackMap): number {
    const plain = layoutOf(map.level).icons.flatMap(({ icon }) =>
      icon!.state !== 'hidden' && this.#proofs.has(icon!.to) ? icon!.to : [],
    );
    return map.clear ?? new Set(plain).size;
  }

  /** For a map: whether it is cleared, or was won as a board. */
  isWon(id: string): boolean {
    return this.#reaches(id, (each) => this.#outcomes.won.has(each));
  }

  /** What a gate on this board has to go by. */
  count(counts: Gate['counts'], id: string): number {
    const { won, bonuses } = this.#outcomes;
    if (counts === 'here') return this.proofsOn(id).filter((proof) => won.has(proof)).length;
    this.#totals ??= {
      wins: [...won].filter((each) => this.#proofs.has(each)).length,
      maps: [...this.#maps.keys()].filter((map) => this.isWon(map)).length,
      bonuses: [...bonuses].filter((each) => this.board(each)).length,
    };
    return this.#totals[counts];
  }

  /** Where leaving a board leads, unless the player came from elsewhere: the nearest board to the first map that links it. */
  parentOf(id: string): string | undefined {
    if (!this.#parents) {
      const parents = new Map<string, string>();
      const met = new Set<string>();
      for (const start of this.#starts()) {
        const queue = met.has(start) ? [] : [start];
        met.add(start);
        for (const from of queue) {
          for (const to of this.linksOn(from))
            if (!met.has(to) && met.add(to) && queue.push(to)) parents.set(to, from);
        }
      }
      this.#parents = parents;
    }
    return this.board(id)?.parent ?? this.#parents.get(id);
  }

  /**
   * The ids of all that open icons lead to `from` a map, with that map. By default it is from all that is open at first.
   * `onFoot` leaves out an icon that the player has not met, and that only a trick could bring a cursor to.
   */
  openIds({ onFoot = false, from }: { onFoot?: boolean; from?: string } = {}): Set<string> {
    const open = new Set(
      from !== undefined ? [from] : this.#atlas.maps ? this.#starts() : this.#proofs.keys(),
    );
    for (const id of open) {
      const { states, walked } = this.#unfold(id);
      for (const [piece, state] of states) {
        const to = piece.icon?.to;
        if (to === undefined || (state !== 'open' && state !== 'won') || !this.board(to)) continue;
        if (!onFoot || (walked?.has(cellKey(piece)) ?? true) || this.#isMet(to)) open.add(to);
      }
    }
    return open;
  }

  /** Whether open ways join a board's cursor, where its author put it, to the icon of `to`. */
  canWalkTo(id: string, to: string): boolean {
    const { walked } = this.#unfold(id);
    return layoutOf(this.board(id)!.level).icons.some(
      (piece) => piece.icon!.to === to && walked?.has(cellKey(piece)),
    );
  }

  /** Whether the player has yet to find the icon of this id, which its author hid. */
  isSecret(id: string): boolean {
    const parent = this.parentOf(id);
    if (parent === undefined || !this.board(parent)) return false;
    const icons = layoutOf(this.board(parent)!.level).icons.filter(({ icon }) => icon!.to === id);
    return icons.length > 0 && icons.every((icon) => this.#unfold(parent).states.get(icon) === 'hidden');
  }

  /** What a level became, unless an edit to the pack has taken that away. */
  remainsOf(id: string): readonly Kind[] | undefined {
    const isKnown = ({ name, type }: Kind): boolean =>
      type === 'object' ? Object.hasOwn(this.#atlas.palette, name) : hasWord(this.#atlas, name);
    const remains = this.#outcomes.became.get(id);
    return remains?.every(isKnown) ? remains : undefined;
  }

  /** A proof or a map, ready to play. One that nothing outside it can change is given as it is. */
  standing(id: string, arrival: Arrival = {}): Proof | PackMap {
    const board = this.board(id)!;
    const unfolded = this.#unfolded(id, arrival.at);
    const surroundings = mayNameLevel(unfolded) && (arrival.surroundings ?? this.#surroundings(id));
    const level = surroundings ? { ...unfolded, surroundings } : unfolded;
    return level === board.level ? board : { ...board, level, written: board.level };
  }

  /** An icon as it is shown: with its title, any bonus, and its number or picture unless the author gave one. */
  dressed(icon: Icon): Icon {
    const { to } = icon;
    const usualLook = this.#maps.has(to) ? { picture: 'LEVEL' } : { label: String(this.#numbers.get(to)) };
    return {
      ...(icon.label === undefined && icon.picture === undefined && usualLook),
      ...icon,
      title: this.board(to)?.title,
      hasBonus: this.#outcomes.bonuses.has(to),
    };
  }

  /** The first map, and whatever needs no icon. */
  #starts(): string[] {
    const { maps, proofs } = this.#atlas;
    return maps ? [maps[0], ...[...maps, ...proofs].filter(({ open }) => open)].map(({ id }) => id) : [];
  }

  #reaches(id: string, isDone: (id: string) => boolean): boolean {
    if (isDone(id)) return true;
    const map = this.#maps.get(id);
    const needed = map ? this.winsToClear(map) : 0;
    return needed > 0 && this.proofsOn(id).filter(isDone).length >= needed;
  }

  #isPassed(id: string): boolean {
    const { won, skipped } = this.#outcomes;
    return this.#reaches(id, (each) => won.has(each) || skipped.has(each));
  }

  #isMet(id: string): boolean {
    const { won, skipped, begun, became } = this.#outcomes;
    const isMet = (each: string): boolean =>
      won.has(each) || skipped.has(each) || begun.has(each) || became.has(each);
    return isMet(id) || (this.#maps.has(id) && this.proofsOn(id).some(isMet));
  }

  #unfold(id: string): Unfolded {
    if (!this.#unfoldings.has(id)) {
      const unfolded = unfold(layoutOf(this.board(id)!.level), {
        isWon: (to) => this.isWon(to),
        isPassed: (to) => this.#isPassed(to),
        isMet: (to) => this.#isMet(to),
        isForeseen: (to) => this.#isForecast && this.#proofs.has(to),
        opens: ({ counts, needs }) => this.count(counts, id) >= needs,
      });
      this.#unfoldings.set(id, unfolded);
    }
    return this.#unfoldings.get(id)!;
  }

  #inState(id: string, piece: Piece): Piece {
    const { icon, path } = piece;
    const state = this.#unfold(id).states.get(piece);
    const look = path?.gate && state === 'open' ? LINE : undefined;
    if (path) return { ...piece, ...look, path: { ...path, state: state as Path['state'] } };
    if (!icon) return piece;
    return { ...piece, icon: { ...this.dressed(icon), state: state as Icon['state'] } };
  }

  #unfolded(id: string, at: Arrival['at']): Level {
    const { level } = this.board(id)!;
    if (!hasWays(level)) return level;
    const { icons, cursors } = layoutOf(level);
    const home = typeof at === 'string' ? icons.find(({ icon }) => icon!.to === at) : at;
    const isInside = home && home.x < level.width && home.y < level.height;
    const [cursor] = isInside ? cursors.filter(({ icon, path }) => !icon && !path) : [];
    const pieces = level.pieces.flatMap((piece): Piece | Piece[] => {
      if (piece === cursor) return [];
      const standing = this.#inState(id, piece);
      const remains = piece.icon && this.remainsOf(piece.icon.to);
      return remains?.map((kind) => ({ ...standing, ...kind })) ?? standing;
    });
    if (cursor) pieces.push({ ...cursor, x: home!.x, y: home!.y });
    return { ...level, pieces };
  }

  #surroundings(id: string): Surroundings | undefined {
    const parent = this.parentOf(id);
    if (parent === undefined || !this.board(parent)) return undefined;
    const map = this.#unfolded(parent, id);
    const shown = map.pieces.filter(
      ({ icon, path }) => icon?.to === id || (icon ?? path)?.state !== 'hidden',
    );
    const icon = shown.find((piece) => piece.icon?.to === id);
    return icon && surroundingsOf(map, shown, icon);
  }
}

const firstWorlds = new WeakMap<Atlas, World>();

/** The proof or the map with this id, as a new player finds it. */
export function asFirstFound(atlas: Atlas, id: string): Proof | undefined {
  if (!firstWorlds.has(atlas)) firstWorlds.set(atlas, new World(atlas));
  const world = firstWorlds.get(atlas)!;
  return world.board(id) && world.standing(id);
}
