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
import type { Terminal } from './terminal.ts';
import { writeOutput } from './write-output.ts';

const PNG_FRAMING = { cell: 96, longestSide: 3_200 };
const GIF_FRAMING = { cell: 64, longestSide: 960 };
const MOST_GIF_MOVES = 1_000;

const FRAME_MS = 40;
const MOVE_MS = 200;
const OPENING_MS = 800;
const CLOSING_MS = 2_000;

interface RenderOptions {
  readonly proof: string;
  readonly moves?: readonly Input[];
  readonly output: string;
  readonly theme: ThemeName;
}

function glyphsOf({ pack, proof }: Session): string[] {
  return Object.values(paletteInUse(pack.palette, [proof])).map(({ glyph }) => bareGlyph(glyph));
}

async function drawPng(session: Session, inputs: readonly Input[], theme: ThemeName): Promise<Uint8Array> {
  for (const input of inputs) enter(session, input);
  const scene = buildScene(session);
  const easel = await Easel.open(scene, glyphsOf(session), { ...PNG_FRAMING, theme });
  easel.paint(stillFrame(scene));
  return easel.canvas.encode('png');
}

async function drawGif(session: Session, inputs: readonly Input[], theme: ThemeName): Promise<Uint8Array> {
  if (inputs.length > MOST_GIF_MOVES) {
    throw new UsageError(`a GIF shows at most ${MOST_GIF_MOVES} moves, and these are ${inputs.length}`);
  }
  const opening = buildScene(session);
  const easel = await Easel.open(opening, glyphsOf(session), { ...GIF_FRAMING, theme });
  const gif = new Gif(easel.canvas.width, easel.canvas.height);
  const animator = new Animator(opening);
  let now = 0;
  const hold = (milliseconds: number): void => {
    easel.paint(animator.frameAt(now));
    gif.add(easel.pixels(), milliseconds);
    now += milliseconds;
  };

  session.subscribe(({ events }) => animator.advance(buildScene(session), events, session, now - FRAME_MS));
  hold(OPENING_MS);
  for (const input of inputs) {
    enter(session, input);
    const end = now + MOVE_MS;
    while (now < end) hold(animator.isMoving(now) ? FRAME_MS : end - now);
  }
  while (animator.isMoving(now)) hold(FRAME_MS);
  hold(CLOSING_MS);
  return gif.finish();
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
  const picture = /\.gif$/i.test(options.output)
    ? await drawGif(session, options.moves ?? session.proof.solution ?? [], options.theme)
    : await drawPng(session, options.moves ?? [], options.theme);
  await writeOutput(options.output, picture);
  terminal.print(`Wrote ${options.output}: ${Math.ceil(picture.length / 1000)} kB`);
}

export function addRenderCommand(program: Command, terminal: Terminal): void {
  program
    .command('render')
    .description('draw a PNG of the board after some moves, or a GIF of the moves')
    .argument('<pack>', 'a .cjs, .js or .json pack, or a Keke level set')
    .requiredOption('--proof <id>', 'the id of the proof')
    .option(
      '--moves <moves>',
      'as for run (default: none for a PNG, the stored solution for a GIF)',
      movesOption,
    )
    .addOption(new Option('--theme <theme>', 'the colours').choices(['dark', 'light']).default('dark'))
    .requiredOption('-o, --output <file>', 'the .png or .gif to write', pictureOption)
    .action((file: string, options: RenderOptions) => render(file, options, terminal));
}
