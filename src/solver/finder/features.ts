import {
  FIRST_ORDINARY_NOUN,
  TEXT_NOUN,
  TRAITS,
  type Rules,
  type SearchBoard,
  type ThingView,
} from '../../engine/search/index.ts';
import { aimOf, mouthAhead, moversOn } from './aims.ts';
import { mix } from './dice.ts';
import type { FloorPlan } from './floor-plan.ts';
import type { Opening } from './opening.ts';
import { LIVELY, PUSHED } from './terrain.ts';
import { SIGN } from './weights.ts';

/**
 * How much it counts where a word at hand lies: not at all, only on a barrier, or by its room.
 * The finest grain tells every cell apart, for objects too.
 */
export type Grain = 'coarse' | 'barriers' | 'rooms' | 'cells';

/** Of a noun with more things than this, mostly just the number counts. */
const FEW = 6;
const MOST_FEATURES = 48;
/** With less floor than this, a walker on a barrier is stuck there. */
const PERCH_CELLS = 9;

interface RuleChange {
  readonly sort: number;
  readonly id: number;
  /** It means nothing while there is none of this noun. */
  readonly noun: number;
}

function roughly(change: number): number {
  const size = Math.abs(change);
  return size <= FEW ? change : Math.sign(change) * (FEW + 32 - Math.clz32(size));
}

function onlyIn(these: Rules, those: Rules): Rules['rules'] {
  return these.rules.filter(
    ({ id, target }) => !target.name.info?.look && !those.rules.some((rule) => rule.id === id),
  );
}

/** The ways in which a position differs from the opening, such as a rule made, a room reached, or a rock in a room. */
export class Features {
  /** Each is a hash. */
  readonly list: number[] = [];
  /** The sort of each, as a `SIGN`. */
  readonly sorts: number[] = [];
  /** Of all of them, and of those about rules and counts. */
  key = 0;
  setting = 0;

  private readonly board: SearchBoard;
  private readonly plan: FloorPlan;
  private readonly opening: Opening;
  private readonly grain: Grain;
  /** The features of each sort are counted here. */
  private readonly signs: Float32Array;
  private readonly ruleChanges = new WeakMap<Rules, readonly RuleChange[]>();
  private readonly changed: ThingView[] = [];
  private readonly roomSeenIn: Int32Array;
  private stamp = 0;

  constructor(board: SearchBoard, plan: FloorPlan, opening: Opening, grain: Grain, signs: Float32Array) {
    this.board = board;
    this.plan = plan;
    this.opening = opening;
    this.grain = grain;
    this.signs = signs;
    this.roomSeenIn = new Int32Array(opening.rooms.count);
  }

  /** The plan must be flooded from the viewer. */
  take(viewer: ThingView | undefined, isCrowd: boolean): void {
    const { board, changed } = this;
    this.list.length = this.key = 0;
    this.noteSetting();
    this.setting = this.key;
    if (viewer) this.noteFloor(viewer);
    if (this.opening.hasLaunchers) this.noteAims();
    const count = board.changedSince(0, changed);
    for (let index = 0; index < count && this.list.length < MOST_FEATURES; index++) {
      const thing = changed[index];
      if (!thing.alive) this.noteGone(thing);
      else if (isCrowd || !board.rules.may(thing.noun, TRAITS.CONTROL)) this.notePlace(thing, viewer);
    }
  }

  private note(sort: number, a: number, b = 0): void {
    const feature = mix(mix(sort, a), b);
    if (this.list.includes(feature)) return;
    this.sorts[this.list.push(feature) - 1] = sort;
    this.key = (this.key + feature) | 0;
    if (this.signs[sort] < FEW) this.signs[sort]++;
  }

  private noteSetting(): void {
    const { rules, counts } = this.board;
    let changes = this.ruleChanges.get(rules);
    if (!changes) this.ruleChanges.set(rules, (changes = this.changesIn(rules)));
    for (const { sort, id, noun } of changes)
      if (noun < FIRST_ORDINARY_NOUN || counts[noun] > 0) this.note(sort, id);
    for (let noun = 0; noun < counts.length; noun++) {
      const change = counts[noun] - this.opening.counts[noun];
      if (change !== 0 && noun !== TEXT_NOUN)
        this.note(
          counts[noun] === 0 ? SIGN.none : change < 0 ? SIGN.fewer : SIGN.more,
          noun,
          roughly(change),
        );
    }
  }

  private changesIn(rules: Rules): RuleChange[] {
    const { opening } = this;
    const changeOf = (sort: number, { id, subject }: Rules['rules'][number]): RuleChange => ({
      sort,
      id,
      noun: subject.negated ? TEXT_NOUN : subject.name.noun,
    });
    return [
      ...onlyIn(rules, opening.rules).map((rule) =>
        changeOf(rule.target.name.class === 'noun' ? SIGN.madeChange : SIGN.made, rule),
      ),
      ...onlyIn(opening.rules, rules).map((rule) =>
        changeOf(opening.looseRules.has(rule.id) ? SIGN.broken : SIGN.brokenAfar, rule),
      ),
    ];
  }

  private noteFloor(viewer: ThingView): void {
    const { roomSeenIn } = this;
    const { reached, reachedCount } = this.plan;
    const { rooms, isReached } = this.opening;
    const stamp = ++this.stamp;
    let territory = 0;
    for (let index = 0; index < reachedCount; index++) {
      const room = rooms.at[reached[index]];
      if (roomSeenIn[room] === stamp) continue;
      roomSeenIn[room] = stamp;
      if (!rooms.isBarrier[room] && isReached[room] === 0) territory = (territory + mix(1, room)) | 0;
    }
    if (territory !== 0) this.note(SIGN.territory, territory);
    if (rooms.isBarrier[rooms.at[viewer.cell]] && reachedCount < PERCH_CELLS)
      this.note(SIGN.perch, rooms.at[viewer.cell]);
  }

  /** A thing that heads for what is out of reach, with the number of loads in its way and the foremost of them. */
  private noteAims(): void {
    const { board, plan } = this;
    for (const { cell, heading, kind } of moversOn(board)) {
      const step = plan.offsets[heading];
      if (board.top[cell + step]?.isTile && !plan.isBesideReached(cell + 2 * step))
        this.note(SIGN.aimed, kind, cell + step);
      const mouth = plan.isBesideReached(cell) ? mouthAhead(plan, cell, step) : 0;
      const aim = mouth && aimOf(board, plan, this.opening.rooms, mouth, step, Infinity);
      if (aim === 0) continue;
      let [count, foremost] = [0, 0];
      for (let at = mouth; at !== cell; at -= step)
        if ((plan.flags[at] & PUSHED) !== 0 && count++ === 0) foremost = board.top[at]!.kind;
      this.note(SIGN.aimed, mix(kind, aim), count > 0 && aim > 0 ? mix(count, foremost) : 0);
    }
  }

  /** For a wall or a lake, it matters where the gap is. */
  private noteGone({ age, noun, kind, isTile }: ThingView): void {
    const { cells, counts, rooms } = this.opening;
    const left = this.board.counts[noun];
    if (age >= cells.length) return;
    if (isTile) this.note(SIGN.wordGone, kind);
    else if (counts[noun] > FEW && counts[noun] - left <= FEW && left > 0)
      this.note(SIGN.thingGone, kind, rooms.at[cells[age]]);
  }

  private isBesideWord(cell: number): boolean {
    return this.plan.offsets.some((step) => this.board.top[cell + step]?.isTile);
  }

  private notePlace(thing: ThingView, viewer: ThingView | undefined): void {
    const { board, plan, opening, grain } = this;
    const { age, cell, noun, kind, isTile } = thing;
    const origin = age < opening.cells.length ? opening.cells[age] : 0;
    const isFew = isTile || board.counts[noun] <= FEW;
    const walks = board.rules.may(noun, TRAITS.WALKS);
    if (cell === origin || (!isFew && (walks || origin === 0))) return;

    const room = opening.rooms.at[cell];
    const isAtHand = plan.isBesideReached(cell);
    const canBeFetched =
      isTile && isAtHand && grain !== 'rooms' && (grain === 'coarse' || !opening.rooms.isBarrier[room]);
    if (isFew && !walks && !isAtHand && opening.isAtHand[cell] === 0)
      this.note(SIGN.afar, kind, opening.isAtHand[origin] === 0 || this.isBesideWord(cell) ? cell : -room);
    else if (room !== opening.rooms.at[origin] && !canBeFetched)
      this.note(isTile ? SIGN.wordRoom : SIGN.thingRoom, kind, room);
    if (isFew && grain === 'cells') this.note(SIGN.cell, kind, cell);
    // The sentence that gives control can only be moved whole, and other sentences may have to cross it.
    if (isTile && thing.name.info?.does?.control === true) this.note(SIGN.helm, cell);
    if (walks) return;
    const mayMatter = (plan.flags[cell] & (isTile ? LIVELY : PUSHED)) !== 0;
    for (let other = board.top[cell]; other; other = other.below) {
      if (other !== thing && other !== viewer && (other.isTile || (mayMatter && opening.isNamed[other.noun])))
        this.note(SIGN.stack, kind, other.kind);
    }
  }
}
