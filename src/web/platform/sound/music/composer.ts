import type { Music } from '../../../../pack/places/types.ts';
import { Dice } from './dice.ts';
import { Harmony, inOctave, type Progression } from './harmony.ts';
import { strokesOf, STYLES, type Voice } from './styles.ts';
import { inventMotif, type Motif, phrase, type TuneNote, vary } from './tune.ts';

export type Voiced = Music & { readonly voice: Voice };

export interface ScoreNote {
  readonly part: 'tune' | 'figure' | 'pad' | 'bass';
  /** From the start of its bar. */
  readonly beat: number;
  readonly beats: number;
  /** A MIDI number. */
  readonly pitch: number;
  /** From 0 to 1. */
  readonly strength: number;
}

export interface Bar {
  readonly beats: number;
  readonly notes: readonly ScoreNote[];
}

/** Two motifs over four chords. */
interface Theme {
  readonly call: Motif;
  readonly answer: Motif;
  readonly chords: Progression;
  /** In notes of the scale above the style's centre. */
  readonly lift: number;
}

/** How a stretch of bars is played. */
interface Texture {
  readonly strength: number;
  readonly figure?: string;
  /** Otherwise the bass stays on the keynote. */
  readonly bassWalks?: boolean;
  /** Without the pad. */
  readonly isDry?: boolean;
}

/** The degrees from which each part's octave rises. */
const FLOORS = { bass: -9, pad: -2, figure: 2 };
/** In beats. Players are never quite together. */
const LOOSENESS = 0.03;

class Composer {
  readonly #harmony: Harmony;
  readonly #style: (typeof STYLES)[Voice];
  readonly #beats: number;
  readonly #dice: Dice;
  /** The place's own, whatever the seed, so that a player comes to know it. */
  readonly #signature: Theme;

  constructor(music: Voiced, seed: number) {
    const name = [music.key, music.scale, music.tempo, music.voice].join();
    this.#harmony = new Harmony(music);
    this.#style = STYLES[music.voice];
    this.#beats = this.#style.rhythms[0].length / 2;
    this.#dice = new Dice(`${name} ${seed}`);
    this.#signature = this.#theme('home', new Dice(name));
  }

  *bars(): Generator<Bar, never> {
    for (;;) {
      yield* this.#piece(this.#signature);
      yield* this.#piece(this.#theme('home'));
    }
  }

  /** A theme, the theme varied, another in contrast, and the first again. Then silence. */
  *#piece(theme: Theme): Generator<Bar> {
    const dice = this.#dice;
    const figure = (): string => dice.pick(this.#style.figures);
    const varied = (): Theme => ({ ...theme, answer: vary(theme.answer, dice), lift: dice.pick([-2, 0, 2]) });
    yield this.#bar(0, [], { strength: 0.75, figure: figure() });
    yield* this.#verse(theme, { strength: 0.85, bassWalks: dice.chance(0.5) });
    if (dice.chance(0.7))
      yield* this.#verse(varied(), {
        strength: 0.9,
        bassWalks: true,
        figure: figure(),
        isDry: dice.chance(0.6),
      });
    if (dice.chance(0.6)) {
      const interlude = { strength: 0.75, figure: figure() };
      for (const chord of dice.pick(this.#harmony.mode.home)) yield this.#bar(chord, [], interlude);
    }
    const isBare = dice.chance(0.4);
    yield* this.#verse(
      this.#theme('away'),
      { strength: 1, bassWalks: true, figure: isBare ? undefined : figure() },
      false,
    );
    yield* this.#verse(dice.chance(0.5) ? theme : varied(), {
      strength: 0.8,
      bassWalks: true,
      figure: isBare ? figure() : undefined,
      isDry: isBare,
    });
    yield this.#bar(0, [], { strength: 0.7, figure: figure() });
    yield this.#bar(0, [], { strength: 0.55 });
    yield { beats: this.#beats * dice.pick([1, 2]), notes: [] };
  }

  #theme(kind: 'home' | 'away', dice = this.#dice): Theme {
    const { rhythms } = this.#style;
    return {
      call: inventMotif(rhythms, dice),
      answer: inventMotif(rhythms, dice),
      chords: dice.pick(this.#harmony.mode[kind]),
      lift: kind === 'away' ? 2 : 0,
    };
  }

  /** Two phrases that begin alike and end differently. */
  *#verse({ call, answer, chords, lift }: Theme, texture: Texture, closes = true): Generator<Bar> {
    const harmony = this.#harmony;
    const cadence = this.#dice.pick(harmony.mode.cadences);
    const ending: Progression = closes
      ? [chords[0], chords[1], cadence, 0]
      : [chords[0], chords[1], chords[2], cadence];
    const home = harmony.settle(harmony.degreeNear(this.#style.centre), 0, -1);
    const setting = {
      harmony,
      centre: harmony.walk(home, lift),
      beatsInBar: this.#beats,
    };
    const tune = [
      ...phrase([call, answer, call], { ...setting, chords, closes: false }),
      ...phrase([call, answer, vary(call, this.#dice)], { ...setting, chords: ending, closes }),
    ];
    for (const [bar, chord] of [...chords, ...ending].entries()) {
      const swell = [0.9, 0.95, 1, 0.85][bar % 4];
      yield this.#bar(chord, tune[bar], { ...texture, strength: texture.strength * swell });
    }
  }

  #bar(chord: number, tune: readonly TuneNote[], { strength, figure = '', bassWalks, isDry }: Texture): Bar {
    const harmony = this.#harmony;
    const note = (part: ScoreNote['part'], degree: number, beat = 0, beats = this.#beats): ScoreNote => ({
      part,
      beat: beat + LOOSENESS * this.#dice.roll(),
      beats,
      pitch: harmony.pitch(degree),
      strength: strength * (beat % 1 === 0 ? 1 : 0.8) * (1 - 0.15 * this.#dice.roll()),
    });
    const broken = harmony.chord(chord, FLOORS.figure);
    const root = inOctave(bassWalks ? chord : 0, FLOORS.bass);
    return {
      beats: this.#beats,
      notes: [
        ...tune.map(({ degree, beat, beats }) => note('tune', degree, beat, beats)),
        ...strokesOf(figure).map(({ sign, beat, beats }) =>
          note('figure', broken[Number(sign)], beat, beats),
        ),
        ...(isDry ? [] : harmony.chord(chord, FLOORS.pad).map((degree) => note('pad', degree))),
        note('bass', root),
      ],
    };
  }
}

/** Music without end. The same seed gives the same bars. */
export function compose(music: Voiced, seed: number): Generator<Bar, never> {
  return new Composer(music, seed).bars();
}
