/** In seconds. They have no common measure, so that the echoes blur and keep no beat. */
const WALLS = [0.043, 0.101, 0.067, 0.139];
const REFLECTED = 0.62;
const WETNESS = 0.2;
const DULL_ABOVE_HERTZ = 2400;

/**
 * Gives the node to play into. `out` hears that directly, and as it goes round a ring of delays, from ear to ear.
 * A convolver would double what the music costs.
 */
export function roomBefore(out: AudioNode): AudioNode {
  const audio = out.context;
  const entrance = new GainNode(audio);
  entrance.connect(out);
  const dulled = entrance
    .connect(new GainNode(audio, { gain: WETNESS }))
    .connect(new BiquadFilterNode(audio, { frequency: DULL_ABOVE_HERTZ }));
  const ears = new ChannelMergerNode(audio, { numberOfInputs: 2 });
  ears.connect(out);
  const walls = WALLS.map((delayTime) => new DelayNode(audio, { delayTime }));
  for (const [index, wall] of walls.entries()) {
    dulled.connect(wall).connect(ears, 0, index % 2);
    wall.connect(new GainNode(audio, { gain: REFLECTED })).connect(walls[(index + 1) % walls.length]);
  }
  return entrance;
}
