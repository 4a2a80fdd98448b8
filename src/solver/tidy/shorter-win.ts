import { MOVES, type Move } from '../../engine/search/index.ts';
import type { Agenda } from '../finder/agenda.ts';
import type { Appraisal } from '../finder/appraisal.ts';
import { purposeOf } from '../finder/errands/purposes.ts';
import type { Finder } from '../finder/finder.ts';
import type { Layout, Niche } from '../finder/niche.ts';
import type { Survey } from '../finder/survey.ts';
import { wearOfSetting, type Taste } from '../finder/taste.ts';
import { USUAL_WEIGHTS } from '../finder/weights.ts';
import { redo, scriptOf, type Deed } from './script.ts';

/** Between layouts, the moves taken count for far more than the freedom left. */
const QUALITY_WORTH = { move: -0.12, freedom: 0.1 };
/**
 * Between niches: each move saved, up to a most; each errand since the last place on the known win; being there
 * only by setting, and then each feature; and each doubling of effort on the setting.
 */
const PROMISE_WORTH = { saved: 0.08, mostSaved: 3, stray: -1.5, rough: -0.7, feature: -0.3, setting: -0.3 };
const MOST_FAILURES = 2;

/** A place on the known win: the moves to it, and the next deed. */
interface Milestone {
  readonly length: number;
  readonly deed: number;
}

/** For a shorter win by the idea of a known one: positions like those along it, which were reached in fewer moves. */
export class ShorterWin implements Taste {
  limit: number;
  readonly weights = USUAL_WEIGHTS;
  private readonly win: readonly Move[];
  private deeds: readonly Deed[] = [];
  /** By the key of a niche, and by that of a setting. */
  private readonly byKey = new Map<number, Milestone>();
  private readonly bySetting = new Map<number, Milestone>();

  constructor(win: readonly Move[]) {
    this.win = win;
    this.limit = win.length;
  }

  /** Leads a new finder along the known win, so that it can go on from any point of it. */
  lead(finder: Finder): void {
    const { hands, board, appraisal } = finder;
    const { features } = appraisal;
    const start = hands.mark();
    this.deeds = scriptOf(
      board,
      hands,
      this.win.map((move) => MOVES.indexOf(move)),
    );
    let [key, setting] = [NaN, NaN];
    this.deeds.forEach(({ inputs }, deed) => {
      appraisal.take(undefined);
      const milestone = { length: hands.inputs.length, deed };
      if (features.key !== key) this.byKey.set((key = features.key), milestone);
      if (features.setting !== setting) this.bySetting.set((setting = features.setting), milestone);
      finder.plant();
      for (const input of inputs) hands.press(input);
    });
    hands.finish(start);
  }

  qualityOf({ quality }: Appraisal, length: number): number {
    return QUALITY_WORTH.freedom * quality + QUALITY_WORTH.move * length;
  }

  promiseOf({ features }: Appraisal, layout: Layout): number {
    const { saved, mostSaved, stray, rough, feature } = PROMISE_WORTH;
    let promise = 0;
    for (let at: Layout | null = layout; at; at = at.parent, promise += stray) {
      const milestone = this.milestoneOf(at.niche);
      if (!milestone) continue;
      if (!this.byKey.has(at.niche.key)) promise += rough;
      if (promise < 0) promise += feature * features.list.length;
      return promise + Math.min(mostSaved, saved * (milestone.length - at.length));
    }
    return promise;
  }

  standingOf(niche: Niche): number {
    return PROMISE_WORTH.setting * wearOfSetting(niche);
  }

  isProgress({ features: { key, setting } }: Appraisal, { niche }: Layout): boolean {
    const [milestones, from, to] =
      setting === niche.setting.key
        ? [this.byKey, niche.key, key]
        : [this.bySetting, niche.setting.key, setting];
    return (milestones.get(to)?.deed ?? -1) > (milestones.get(from)?.deed ?? Infinity);
  }

  /** Doing the rest of the known win's deeds. */
  propose({ board, hands }: Survey, agenda: Agenda, { niche }: Layout): void {
    const milestone = this.milestoneOf(niche);
    if (!milestone) return;
    agenda.propose(purposeOf('follow'), 'follow', 0, (look) => {
      let failures = 0;
      for (const deed of this.deeds.slice(milestone.deed)) {
        if (redo(board, hands, deed)) look();
        else if (hands.isOver || ++failures === MOST_FAILURES) return;
      }
    });
  }

  private milestoneOf({ key, setting }: Niche): Milestone | undefined {
    return this.byKey.get(key) ?? this.bySetting.get(setting.key);
  }
}
