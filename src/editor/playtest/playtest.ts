import { batch, computed, signal, type ReadonlySignal, type Signal } from '@preact/signals';
import { newsOf } from '../../campaign/news.ts';
import { isPlainIcon } from '../../campaign/recorder.ts';
import { Trail } from '../../campaign/trail.ts';
import type { Pack } from '../../pack/types.ts';
import type { Outcomes } from '../../pack/world/outcomes.ts';
import { World } from '../../pack/world/world.ts';
import { Session, type SessionChange } from '../../play/session.ts';
import { withMark, withRemains } from './outcomes.ts';

/** One stay on a board. */
export interface Visit {
  readonly session: Session;
  /** A map as it was last seen, and what has happened since. */
  readonly earlier?: Session;
  readonly news: readonly string[];
}

/** Play that starts on one board of a pack, and may go in by its icons and come back. Its progress is its own. */
export class Playtest {
  readonly pack: Pack;
  readonly trail = new Trail();
  readonly outcomes: ReadonlySignal<Outcomes>;
  readonly world: ReadonlySignal<World> = computed(() => new World(this.pack, this.outcomes.value));
  readonly visit: ReadonlySignal<Visit>;
  readonly #outcomes: Signal<Outcomes>;
  readonly #visit: Signal<Visit>;
  readonly #first: string;
  readonly #seen = new Map<string, World>();

  constructor(pack: Pack, id: string, outcomes: Outcomes) {
    this.pack = pack;
    this.#first = id;
    this.outcomes = this.#outcomes = signal(outcomes);
    this.visit = this.#visit = signal(this.#open(id));
  }

  /** The id of the board that leaving this one leads to. There is none where the playtest began. */
  get out(): string | undefined {
    const id = this.#id;
    if (id === this.#first) return undefined;
    return this.world.value.map(id)?.parent ?? this.trail.entrances.get(id)?.from;
  }

  get #id(): string {
    return this.#visit.value.session.proof.id;
  }

  /** A map's cursor starts on the icon of the board that was left, unless that is the way out. */
  go(id: string): void {
    const isBelow = this.trail.entrances.get(id)?.from === this.#id;
    this.#visit.value = this.#open(id, isBelow ? undefined : this.#id);
  }

  /** The board on show starts afresh. */
  setOutcomes(outcomes: Outcomes): void {
    batch(() => {
      this.#outcomes.value = outcomes;
      this.#seen.clear();
      this.#visit.value = this.#open(this.#id);
    });
  }

  #open(id: string, left?: string): Visit {
    const { pack, trail } = this;
    const world = this.world.peek();
    const arrival = { at: world.map(id) && left, surroundings: trail.entrances.get(id)?.surroundings };
    const open = (within: World): Session =>
      new Session(pack, within.standing(id, arrival), trail.facings.get(id));
    const before = world.map(id) && this.#seen.get(id);
    this.#seen.set(id, world);
    const session = open(world);
    this.#record(session);
    if (!before || before === world) return { session, news: [] };
    return { session, earlier: open(before), news: newsOf(id, before, world) };
  }

  /** As in the game, a win and a bonus outlast an undo, and a change to the icon is taken back by one. */
  #record(session: Session): void {
    const { id, level } = session.proof;
    let former: Outcomes | undefined;
    const record = (change: SessionChange): void => {
      let now = this.#outcomes.peek();
      if (change.events.some((event) => event.kind === 'destroy' && event.cause === 'bonus'))
        now = withMark(now, 'bonuses', id, true);
      if (session.status === 'won') now = withMark(now, 'won', id, true);
      if (session.status !== 'transformed') {
        if (former && change.kind !== 'reset') now = withRemains(now, id, former.became.get(id));
        former = undefined;
      } else if (level.surroundings && !former) {
        const { remains } = session.levelState();
        former = now;
        now = withRemains(now, id, isPlainIcon(remains) ? undefined : remains);
      }
      this.#outcomes.value = now;
    };
    session.subscribe(record);
  }
}
