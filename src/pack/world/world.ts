import type { Cell, Gate, Icon, Kind, Level, Path, Piece, Surroundings } from '../../engine/index.ts';
import type { PackMap, Proof } from '../types.ts';
import { hasWord } from '../vocabulary.ts';
import { cellKey, layoutOf } from './layout.ts';
import { type Atlas, type Links, linksOf } from './links.ts';
import { NO_OUTCOMES, type Outcomes } from './outcomes.ts';
import { isNear, surroundingsOf } from './surroundings.ts';
import { joinedCells, unfold, type Unfolded } from './unfold.ts';
import { hasWays, mayNameLevel } from './ways.ts';

export type { Atlas };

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
  readonly #links: Links;
  readonly #unfoldings = new Map<string, Unfolded>();
  readonly #winsHere = new Map<string, number>();
  #known: Set<string> | undefined;
  #won: Set<string> | undefined;
  #passed: Set<string> | undefined;
  #met: Set<string> | undefined;
  #totals: Record<Exclude<Gate['counts'], 'here'>, number> | undefined;

  constructor(atlas: Atlas, outcomes = NO_OUTCOMES) {
    this.#atlas = atlas;
    this.#outcomes = outcomes;
    this.#links = linksOf(atlas);
  }

  /** The proof or the map with this id. */
  board(id: string): Proof | PackMap | undefined {
    return this.#links.board(id);
  }

  map(id: string): PackMap | undefined {
    return this.#links.maps.get(id);
  }

  /** The ids that a board has icons of, each once. */
  linksOn(id: string): readonly string[] {
    return this.#links.on(id);
  }

  /** Those of them that are proofs. */
  proofsOn(id: string): string[] {
    return this.linksOn(id).filter((to) => this.#links.proofs.has(to));
  }

  /** What counts as a win on a board: its proofs or, if it has none, the maps that lie within it. */
  goalsOn(id: string): string[] {
    const proofs = this.proofsOn(id);
    return proofs.length > 0 ? proofs : this.linksOn(id).filter((to) => this.#links.homes.get(to) === id);
  }

  /** How many wins clear a map: by default, one for each of its goals that is not hidden. Zero is never. */
  winsToClear({ id, level, clear }: PackMap): number {
    const { iconsOf } = layoutOf(level);
    const isPlain = (to: string): boolean => iconsOf.get(to)!.some(({ icon }) => icon!.state !== 'hidden');
    return clear ?? this.goalsOn(id).filter(isPlain).length;
  }

  /** For a map: whether it is cleared, or was won as a board. */
  isWon(id: string): boolean {
    return (this.#won ??= this.#withCleared(this.#outcomes.won)).has(id);
  }

  /** What a gate on this board has to go by. */
  count(counts: Gate['counts'], id: string): number {
    const { won, bonuses } = this.#outcomes;
    if (counts === 'here') {
      if (!this.#winsHere.has(id))
        this.#winsHere.set(id, this.goalsOn(id).filter((to) => this.isWon(to)).length);
      return this.#winsHere.get(id)!;
    }
    this.#totals ??= {
      wins: [...won].filter((each) => this.#links.proofs.has(each)).length,
      maps: [...this.#links.maps.keys()].filter((map) => this.isWon(map)).length,
      bonuses: [...bonuses].filter((each) => this.board(each)).length,
    };
    return this.#totals[counts];
  }

  /** Where leaving a board leads, unless the player came from elsewhere. */
  parentOf(id: string): string | undefined {
    return this.boardsAbove(id).at(0);
  }

  /**
   * Where leaving a board leads, then leaving that, and so on: to the parent that its author names, or to where the player
   * `cameFrom`, or to the nearest board to the first map that links it. It is the last if the others would lead round in a ring.
   */
  boardsAbove(id: string, cameFrom?: (id: string) => string | undefined): string[] {
    const { homes } = this.#links;
    const ringed = new Set<string>();
    const passed: string[] = [];
    for (let start: string | undefined = id; start !== undefined; start = homes.get(start)) {
      const line = new Set(ringed.has(start) ? [] : [start]);
      for (const each of line) {
        const next = this.board(each)?.parent ?? cameFrom?.(each) ?? homes.get(each);
        if (next === undefined) return [...passed, ...line].slice(1);
        if (!ringed.has(next)) line.add(next);
      }
      for (const each of line) ringed.add(each);
      passed.push(start);
    }
    return passed.slice(1);
  }

  /** What a board's open icons lead to. `onFoot` leaves out what the player has not met, and only a trick could bring a cursor to. */
  openOn(id: string, { onFoot = false } = {}): string[] {
    return this.linksOn(id).filter((to) => {
      const isInReach = (icon: Piece): boolean =>
        !onFoot || (this.#unfold(id).inReach?.has(cellKey(icon)) ?? true) || this.#isMet(to);
      return this.board(to) && this.#openIcons(id, to).some(isInReach);
    });
  }

  /** The ids of what is open at first, and of all that open icons lead to from there. Without maps, every proof. */
  openIds({ onFoot = false } = {}): Set<string> {
    const open = new Set(this.#atlas.maps ? this.#links.starts : this.#links.proofs.keys());
    for (const id of open) for (const to of this.openOn(id, { onFoot })) open.add(to);
    return open;
  }

  /** Whether open ways join a board's cursor, where its author put it, to the icon of `to`. */
  canWalkTo(id: string, to: string): boolean {
    return this.#openIcons(id, to).some((icon) => this.#unfold(id).walked?.has(cellKey(icon)));
  }

  /** The ids on a board that no way leads to from its cursor, not even one that is hidden or shut. */
  islandsOn(id: string): string[] {
    const joined = joinedCells(layoutOf(this.board(id)!.level));
    return this.linksOn(id).filter((to) => !this.#iconsOf(id, to).some((icon) => joined.has(cellKey(icon))));
  }

  /** Whether the player has yet to find this id, since every way to it goes by an icon that is still hidden. */
  isSecret(id: string): boolean {
    const { starts, homes } = this.#links;
    if (!this.#known) {
      const known = (this.#known = new Set(starts));
      const isShown = (holder: string, icon: Piece): boolean =>
        icon.icon!.state !== 'hidden' || this.#unfold(holder).states.get(icon) !== 'hidden';
      for (const holder of known) {
        for (const to of this.linksOn(holder))
          if (this.#iconsOf(holder, to).some((icon) => isShown(holder, icon))) known.add(to);
      }
    }
    return homes.has(id) && !this.#known.has(id) && !this.#isMet(id);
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
    const usualLook = this.#links.maps.has(to)
      ? { picture: 'LEVEL' }
      : { label: String(this.#links.numbers.get(to)) };
    return {
      ...(icon.label === undefined && icon.picture === undefined && usualLook),
      ...icon,
      title: this.board(to)?.title,
      hasBonus: this.#outcomes.bonuses.has(to),
    };
  }

  /** These ids, and the maps that they clear. */
  #withCleared(ids: Iterable<string>): Set<string> {
    const done = new Set(ids);
    for (const id of this.#links.innermostFirst) {
      const map = this.map(id);
      const wins = map ? this.goalsOn(id).filter((goal) => done.has(goal)).length : 0;
      const needed = wins > 0 ? this.winsToClear(map!) : 0;
      if (needed > 0 && wins >= needed) done.add(id);
    }
    return done;
  }

  #isPassed(id: string): boolean {
    const { won, skipped } = this.#outcomes;
    return (this.#passed ??= this.#withCleared([...won, ...skipped])).has(id);
  }

  #isMet(id: string): boolean {
    if (!this.#met) {
      const { won, skipped, begun, became } = this.#outcomes;
      this.#met = new Set([...won, ...skipped, ...begun, ...became.keys()]);
      for (const holder of this.#links.innermostFirst) {
        if (this.linksOn(holder).some((to) => this.#wasWalkedTo(holder, to))) this.#met.add(holder);
      }
    }
    return this.#met.has(id);
  }

  #wasWalkedTo(holder: string, id: string): boolean {
    return this.#isMet(id) && this.#links.isOnlyWayTo(holder, id);
  }

  #iconsOf(id: string, to: string): readonly Piece[] {
    return layoutOf(this.board(id)!.level).iconsOf.get(to) ?? [];
  }

  #openIcons(id: string, to: string): Piece[] {
    const { states } = this.#unfold(id);
    return this.#iconsOf(id, to).filter((icon) => states.get(icon) === 'open' || states.get(icon) === 'won');
  }

  #unfold(id: string): Unfolded {
    if (!this.#unfoldings.has(id)) {
      const unfolded = unfold(layoutOf(this.board(id)!.level), {
        isWon: (to) => this.isWon(to),
        isPassed: (to) => this.#isPassed(to),
        isMet: (to) => this.#isMet(to),
        wasWalkedTo: (to) => this.#wasWalkedTo(id, to),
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

  #unfolded(id: string, at: Arrival['at'], isWanted?: (piece: Piece) => boolean): Level {
    const { level } = this.board(id)!;
    if (!hasWays(level)) return level;
    const { cursors } = layoutOf(level);
    const home = typeof at === 'string' ? this.#openIcons(id, at).at(0) : at;
    const isInside = home && home.x < level.width && home.y < level.height;
    const [cursor] = isInside ? cursors.filter(({ icon, path }) => !icon && !path) : [];
    const pieces = (isWanted ? level.pieces.filter(isWanted) : level.pieces).flatMap(
      (piece): Piece | Piece[] => {
        if (piece === cursor) return [];
        const standing = this.#inState(id, piece);
        const remains = piece.icon && this.remainsOf(piece.icon.to);
        return remains?.map((kind) => ({ ...standing, ...kind })) ?? standing;
      },
    );
    if (cursor) pieces.push({ ...cursor, x: home!.x, y: home!.y });
    return { ...level, pieces };
  }

  #surroundings(id: string): Surroundings | undefined {
    const parent = this.parentOf(id);
    if (parent === undefined || !this.board(parent)) return undefined;
    const home = this.#openIcons(parent, id).at(0) ?? this.#iconsOf(parent, id).at(0);
    if (!home) return undefined;
    const map = this.#unfolded(parent, home, (piece) => isNear(piece, home));
    const shown = map.pieces.filter(
      ({ icon, path }) => icon?.to === id || (icon ?? path)?.state !== 'hidden',
    );
    const icon = shown.find((piece) => piece.icon?.to === id && cellKey(piece) === cellKey(home));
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
