import { InvalidArgumentError, Option, type Command } from 'commander';
import type { Input } from '../pack/moves.ts';
import { bareGlyph } from '../pack/palette.ts';
import { Session } from '../play/session.ts';
import type { ThemeName } from '../render/theme.ts';
import { paletteInUse } from '../save/palette-in-use.ts';
import { Animator } from '../scene/animator.ts';
import { stillFrame } from '../scene/still-frame.ts';
import { buildScene } from '../scene/scene.ts';
import { UsageError } from './exit.ts';
import { findProof } from './find-proof.ts';
import { enter, movesOption } from './inputs.ts';
import { readPackOrReport } from './pack-file.ts';
import { Easel } from './pictures/easel.ts';
import { Gif } from './pictures/gif.ts';
import { GIF_SEAL, PNG_SEAL } from './seal.ts';
import type { Terminal } from './terminal.ts';
import { packArgument } from './wildcards.ts';
import { forceOption, writeOutput, type OutputOptions } from './write-output.ts';

const PNG_FRAMING = { cell: 96, longestSide: 3_200 };
const GIF_FRAMING = { cell: 64, longestSide: 960 };
const MOST_GIF_MOVES = 1_000;

const FRAME_MS = 40;
const MOVE_MS = 200;
const OPENING_MS = 800;
const CLOSING_MS = 2_000;

interface RenderOptions extends OutputOptions {
  readonly proof: string;
  readonly moves?: readonly Input[];
  readonly theme: ThemeName;
}

function glyphsOf({ pack, proof }: Session): string[] {
  return Object.values(paletteInUse(pack.palette, [proof])).map(({ glyph }) => bareGlyph(glyph));
}

async function* drawPng(
  session: Session,
  inputs: readonly Input[],
  theme: ThemeName,
): AsyncGenerator<Uint8Array> {
  for (const input of inputs) enter(session, input);
  const scene = buildScene(session);
  const easel = await Easel.open(scene, glyphsOf(session), { ...PNG_FRAMING, theme });
  easel.paint(stillFrame(scene));
  yield (await easel.canvas.encode('png')).subarray(0, -PNG_SEAL.end.length);
}

/** A frame at a time. The canvas frees its pixels only between turns of the event loop, which each write gives it. */
async function* drawGif(
  session: Session,
  inputs: readonly Input[],
  theme: ThemeName,
): AsyncGenerator<Uint8Array> {
  if (inputs.length > MOST_GIF_MOVES) {
    throw new UsageError(`a GIF shows at most ${MOST_GIF_MOVES} moves, and these are ${inputs.length}`);
  }
  const opening = buildScene(session);
  const easel = await Easel.open(opening, glyphsOf(session), { ...GIF_FRAMING, theme });
  const gif = new Gif(easel.canvas.width, easel.canvas.height);
  const animator = new Animator(opening);
  let now = 0;
  const hold = (milliseconds: number): Uint8Array => {
    easel.paint(animator.frameAt(now));
    now += milliseconds;
    return gif.encode(easel.pixels(), milliseconds);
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

/** No pack is overwritten by a slip. */
function pictureOption(file: string): string {
  if (/\.(png|gif)$/i.test(file)) return file;
  throw new InvalidArgumentError('The name of a picture ends in .png or .gif.');
}

async function render(file: string, options: RenderOptions, terminal: Terminal): Promise<void> {
  const pack = await readPackOrReport(file, {}, terminal);
  if (pack === undefined) throw new Error('the pack has problems, so no picture was written');
  const session = new Session(pack, findProof(pack, options.proof));
  const { output, moves, theme } = options;
  const size = /\.gif$/i.test(output)
    ? await writeOutput(options, GIF_SEAL, drawGif(session, moves ?? session.proof.solution ?? [], theme))
    : await writeOutput(options, PNG_SEAL, drawPng(session, moves ?? [], theme));
  terminal.print(`Wrote ${output}: ${size}`);
}

export function addRenderCommand(program: Command, terminal: Terminal): void {
  program
    .command('render')
    .description('draw a PNG of the board after some moves, or a GIF of the moves')
    .argument('<pack>', 'a .cjs, .js or .json pack, or a Keke level set', packArgument)
    .requiredOption('--proof <id>', 'the id of the proof')
    .option(
      '--moves <moves>',
      'as for run (default: none for a PNG, the stored solution for a GIF)',
      movesOption,
    )
    .addOption(new Option('--theme <theme>', 'the colours').choices(['dark', 'light']).default('dark'))
    .requiredOption('-o, --output <file>', 'the .png or .gif to write', pictureOption)
    .addOption(forceOption())
    .action((file: string, options: RenderOptions) => render(file, options, terminal));
}
