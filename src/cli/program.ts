import { DEFAULT_MEGABYTES, DEFAULT_SECONDS } from '../solver/budget.ts';
import { Command, CommanderError, InvalidArgumentError } from 'commander';
import { version } from '../../package.json';
import { printable } from '../text/index.ts';
import { check } from './check.ts';
import { FINE, PACK_AT_FAULT, UsageError, WRONG_CALL } from './exit.ts';
import { addExportCommand } from './export.ts';
import { movesOption } from './inputs.ts';
import { newPack } from './new.ts';
import { DEFAULT_PORT, play } from './play.ts';
import { addRenderCommand } from './render.ts';
import { run } from './run.ts';
import { solvePack } from './solve/solve.ts';
import { Terminal, type Streams } from './terminal.ts';
import { packArgument, packsArgument } from './wildcards.ts';

const EXIT_HELP = '\nExit status: 0 fine, 1 the pack or a solution is at fault, 2 a wrong call.';
const SOLVE_EXIT_HELP =
  '\nAn unsolvable proof or a shortcut exits with 1, an undecided search with 3, and Ctrl-C with 130.';
const PACK_FORMATS = 'a .cjs, .js or .json pack, or a Keke level set';

function wholeNumberOption(what: string, least: number, most: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`${what} is a whole number from ${least} to ${most}.`);
  };
}

function secondsOption(text: string): number {
  if (/^\d*\.?\d+$/.test(text) && Number(text) > 0) return Number(text);
  throw new InvalidArgumentError('A time is a number of seconds above 0, such as 30 or 0.5.');
}

/** Carries out a command line and gives its exit status. After `play`, the server keeps the process alive. */
export async function runCli(args: readonly string[], streams: Streams): Promise<number> {
  const terminal = new Terminal(streams);
  let status = FINE;

  const program = new Command('miau')
    .description('An emoji puzzle game whose rules are words on the board.')
    .version(version)
    .addHelpText('afterAll', EXIT_HELP)
    .exitOverride()
    .configureOutput({
      writeOut: streams.out,
      writeErr: streams.err,
      outputError: (text, write) => write(text.split('\n').map(printable).join('\n')),
    });

  program
    .command('play')
    .description('serve the game on this computer, and reload a pack when its file is saved')
    .argument('[pack...]', PACK_FORMATS, packsArgument)
    .option(
      '--port <n>',
      `the port (default: ${DEFAULT_PORT}, or the next free one)`,
      wholeNumberOption('A port', 0, 65_535),
    )
    .option('--no-open', 'do not open a browser')
    .action(async (files: string[], options) => {
      status = await play(files, options, terminal);
    });

  program
    .command('new')
    .description('write a starter pack')
    .argument('<file>', 'a .cjs, .js or .json file that does not exist yet')
    .action(async (file: string) => {
      status = await newPack(file, terminal);
    });

  program
    .command('check')
    .description('validate packs and replay their stored solutions')
    .argument('<pack...>', PACK_FORMATS, packsArgument)
    .option('--json', 'print the result as JSON')
    .action(async (files: string[], options) => {
      status = await check(files, options, terminal);
    });

  program
    .command('run')
    .description('make moves in a proof and print the settled board')
    .argument('<pack>', PACK_FORMATS, packArgument)
    .requiredOption('--proof <id>', 'the id of the proof')
    .option(
      '--moves <moves>',
      'U D L R, W to wait, Z to undo, X to reset; a number repeats, as in R4',
      movesOption,
    )
    .option('--json', 'print the result as JSON')
    .action(async (file: string, options) => {
      status = await run(file, options, terminal);
    });

  program
    .command('solve')
    .description('search for a win in each proof, without using stored solutions')
    .argument('<pack>', PACK_FORMATS, packArgument)
    .option('--proof <id>', 'only the proof with this id')
    .option('--time <seconds>', 'the time for each proof', secondsOption, DEFAULT_SECONDS)
    .option(
      '--memory <mb>',
      'the memory for each job',
      wholeNumberOption('Memory in MB', 1, 65_536),
      DEFAULT_MEGABYTES,
    )
    .option(
      '--jobs <n>',
      'the proofs to search at once (default: one a core, as memory allows)',
      wholeNumberOption('The number of jobs', 1, 256),
    )
    .option('--shortest', 'go on until a win is proved to be the shortest')
    .option('--shortcuts', 'also look for wins that dodge a need, or are much shorter than the stored one')
    .option('--json', 'print the result as JSON')
    .addHelpText('after', SOLVE_EXIT_HELP)
    .action(async (file: string, options) => {
      status = await solvePack(file, options, terminal);
    });

  addRenderCommand(program, terminal);
  addExportCommand(program, terminal);

  try {
    await program.parseAsync(args, { from: 'user' });
    return status;
  } catch (error) {
    if (error instanceof CommanderError) return error.exitCode === 0 ? FINE : WRONG_CALL;
    terminal.note(`error: ${error instanceof Error ? error.message : String(error)}`);
    return error instanceof UsageError ? WRONG_CALL : PACK_AT_FAULT;
  }
}
