export const FRAME_SECONDS = 0.25;
/** As a MIDI number. */
export const LOWEST_PITCH = 36;
export const PITCHES = 84;

/** A short stretch of a recording. Full scale is 1. */
export interface Frame {
  readonly peak: number;
  /** The mean square of its samples. */
  readonly power: number;
  /** The power at each semitone, from the lowest, as the frame begins. */
  readonly pitches: readonly number[];
}
