import type { Dice } from './dice.ts';
import type { Harmony, Progression } from './harmony.ts';
import { strokesOf } from './styles.ts';

/** A bar's worth of tune that fits any chord: each note says how many notes of the scale it moves by. */
export type Motif = readonly { readonly beat: number; readonly beats: number; readonly move: number }[];

export interface TuneNote {
  readonly beat: number;
  readonly beats: number;
  readonly degree: number;
}

/** In degrees from the tune's centre. */
const REACH = 4;

export function inventMotif(rhythms: readonly string[], dice: Dice): Motif {
  let way = dice.pick([1, -1]);
  return strokesOf(dice.pick(rhythms)).map(({ beat, beats }) => {
    const move = way * dice.pick([1, 1, 1, 2, 2, 3]);
    // A line runs on by steps, and turns back after a leap.
    if (Math.abs(move) > 2 || dice.chance(0.3)) way = -way;
    return { beat, beats, move };
  });
}

function inverted(motif: Motif): Motif {
  return motif.map((note) => ({ ...note, move: -note.move }));
}

/** Its last long note gives up half a beat to a neighbour. */
function adorned(motif: Motif): Motif {
  const long = motif.findLast(({ beats }) => beats >= 1);
  return motif.flatMap((note) =>
    note === long
      ? [
          { ...note, beats: note.beats - 0.5 },
          { beat: note.beat + note.beats - 0.5, beats: 0.5, move: -Math.sign(note.move) },
        ]
      : note,
  );
}

function thinned(motif: Motif): Motif {
  return motif.filter(({ beat }, index) => index === 0 || beat % 1 === 0);
}

/** The same idea, said another way. */
export function vary(motif: Motif, dice: Dice): Motif {
  return dice.pick([inverted, adorned, adorned, thinned])(motif);
}

interface Setting {
  readonly harmony: Harmony;
  readonly chords: Progression;
  readonly centre: number;
  readonly beatsInBar: number;
  /** Whether it comes to rest on the keynote. */
  readonly closes: boolean;
}

/** Four bars: three motifs, then a long note and a breath. A note that is stressed or held belongs to its chord. */
export function phrase(motifs: readonly Motif[], setting: Setting): TuneNote[][] {
  const { harmony, chords, centre, beatsInBar, closes } = setting;
  let degree = centre;
  const bars = motifs.map((motif, bar) =>
    motif.map(({ beat, beats, move: given }, index): TuneNote => {
      const strays = (harmony.walk(degree, given) - centre) * Math.sign(given) > REACH;
      const move = strays ? -given : given;
      const from = degree;
      degree = harmony.walk(from, move);
      if (index === 0 || beats > 1 || (beats === 1 && Math.abs(move) > 1)) {
        const settled = harmony.settle(degree, chords[bar], move);
        degree = settled === from ? harmony.settle(degree + Math.sign(move), chords[bar], move) : settled;
      }
      // A leap of six semitones is the one that sounds like a wrong note.
      if (Math.abs(harmony.pitch(degree) - harmony.pitch(from)) === 6)
        degree = harmony.settle(from, chords[bar], move);
      return { beat, beats, degree };
    }),
  );
  const last = closes
    ? 7 * Math.round((degree + centre) / 14)
    : harmony.settle(degree + Math.sign(centre - degree), chords[3], centre - degree);
  return [...bars, [{ beat: 0, beats: beatsInBar - 1, degree: last }]];
}
