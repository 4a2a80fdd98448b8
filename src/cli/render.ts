import type { Input } from '../pack/moves.ts';
import type { Palette } from '../pack/types.ts';
import { Session } from '../play/session.ts';
import type { ThemeName } from '../render/theme.ts';
import { paletteInUse } from '../save/palette-in-use.ts';
import { Animator } from '../scene/animator.ts';
import { stillFrame } from '../scene/still-frame.ts';
import { buildScene } from '../scene/scene.ts';
import { FINE, UsageError } from './exit.ts';
import { MESSAGES } from './messages.ts';
import { type BoardChoice, findProof, readPackOrReport } from './pack-file.ts';
import { Gif } from './pictures/gif.ts';
import { drawablePack } from './pictures/missing-fonts.ts';
import { loadCanvas, type NodeCanvas } from './pictures/node-canvas.ts';
import { PictureCanvas } from './pictures/picture-canvas.ts';
import { GIF_SEAL, isSealed, PNG_SEAL, sealed } from './pictures/seal.ts';
import { enter } from './run.ts';
import type { Terminal } from './terminal.ts';
import { writeOutput, type OutputOptions } from './write-output.ts';

const PNG_FRAMING = { cell: 96, longestSide: 3_200 };
const GIF_FRAMING = { cell: 64, longestSide: 960 };
const MOST_GIF_MOVES = 1_000;

const FRAME_MS = 40;
const MOVE_MS = 200;
const OPENING_MS = 800;
const CLOSING_MS = 2_000;

interface RenderOptions extends OutputOptions, BoardChoice {
  readonly moves?: readonly Input[];
  readonly theme: ThemeName;
}

function paletteOf({ pack, proof }: Session): Palette {
  return paletteInUse(pack.palette, [proof]);
}

async function* drawPng(
  library: NodeCanvas,
  session: Session,
  inputs: readonly Input[],
  theme: ThemeName,
): AsyncGenerator<Uint8Array> {
  for (const input of inputs) enter(session, input);
  const scene = buildScene(session);
  const picture = await PictureCanvas.open(library, scene, paletteOf(session), { ...PNG_FRAMING, theme });
  picture.paint(stillFrame(scene));
  yield (await picture.canvas.encode('png')).subarray(0, -PNG_SEAL.end.length);
}

/** A frame at a time. The canvas frees its pixels only between turns of the event loop, which each write gives it. */
async function* drawGif(
  library: NodeCanvas,
  session: Session,
  inputs: readonly Input[],
  theme: ThemeName,
): AsyncGenerator<Uint8Array> {
  if (inputs.length > MOST_GIF_MOVES)
    throw new UsageError(MESSAGES.gifTooLong(inputs.length, MOST_GIF_MOVES));
  const opening = buildScene(session);
  const picture = await PictureCanvas.open(library, opening, paletteOf(session), { ...GIF_FRAMING, theme });
  const gif = new Gif(picture.canvas.width, picture.canvas.height);
  const animator = new Animator(opening);
  let now = 0;
  const hold = (milliseconds: number): Uint8Array => {
    picture.paint(animator.frameAt(now));
    now += milliseconds;
    return gif.encode(picture.pixels(), milliseconds);
  };

  session.subscribe(({ events }) => animator.advance(buildScene(session), events, session, now - FRAME_MS));
  yield hold(OPENING_MS);
  for (const input of inputs) {
    enter(session, input);
    const end = now + MOVE_MS;
    while (now < end) yield hold(animator.isMoving(now) ? FRAME_MS : end - now);
  }
  while (animator.isMoving(now)) yield hold(FRAME_MS);
  yield hold(CLOSING_MS);
}

export async function render(file: string, options: RenderOptions, terminal: Terminal): Promise<number> {
  const pack = await readPackOrReport(file, {}, terminal);
  if (pack === undefined) throw new Error(MESSAGES.noPicture());
  const proof = findProof(pack, options);
  const library = await loadCanvas();
  const session = new Session(await drawablePack(pack, proof, library, terminal), proof);
  const { output, moves, theme } = options;
  const { seal, parts } = /\.gif$/i.test(output)
    ? { seal: GIF_SEAL, parts: drawGif(library, session, moves ?? session.proof.solution ?? [], theme) }
    : { seal: PNG_SEAL, parts: drawPng(library, session, moves ?? [], theme) };
  const bytes = await writeOutput(options, (old) => isSealed(old, seal), sealed(parts, seal));
  terminal.print(MESSAGES.wrotePicture(output, bytes));
  return FINE;
}
