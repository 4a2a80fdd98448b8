import { Command, CommanderError, Option } from 'commander';
import { version } from '../../package.json';
import { DEFAULT_MEGABYTES, DEFAULT_SECONDS } from '../solver/budget.ts';
import { printable } from '../text/index.ts';
import {
  movesOption,
  packArgument,
  packOption,
  packsArgument,
  pageOption,
  pictureOption,
  secondsOption,
  wholeNumberOption,
} from './arguments.ts';
import { FINE, PACK_AT_FAULT, UsageError, WRONG_CALL } from './exit.ts';
import { MESSAGES } from './messages.ts';
import { Terminal, type Streams } from './terminal.ts';

/** A browser keeps saves by address, so the port stays the same whenever it can. It spells MIAU on a phone. */
const USUAL_PORT = 6428;

const EXIT_HELP = '\nExit status: 0 fine, 1 the pack or a solution is at fault, 2 a wrong call.';
const SOLVE_EXIT_HELP =
  '\nAn unsolvable proof or a shortcut exits with 1, an undecided search with 3, and Ctrl-C with 130.';
const PACK_FORMATS =
  'a .cjs, .js or .json pack, a Keke level set, or a folder, zip or .l file of Baba Is You';
const FORCE_HELP = 'replace the file even if miau did not write it';

function idsOption(ids: string): string[] {
  return ids
    .toLowerCase()
    .split(/[\s,]+/)
    .filter(Boolean);
}

function wonOption(): Option {
  const help = 'for a map: the proofs that count as won, with commas, or all';
  return new Option('--won <ids>', help).argParser(idsOption);
}

function afterOption(): Option {
  const help = 'for a map: all is won, and these levels are changed as their stored discoveries do';
  return new Option('--after <ids>', help).argParser(idsOption).conflicts('won');
}

/**
 * Carries out a command line and gives its exit status. After `play`, the server keeps the process alive.
 * Each command's code is imported only when it runs, since loading takes longer than most commands do.
 */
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
      `the port (default: ${USUAL_PORT}, or the next free one)`,
      wholeNumberOption(0, 65_535, MESSAGES.badPort),
    )
    .option('--no-open', 'do not open a browser')
    .action(async (files: string[], options) => {
      const { play } = await import('./play.ts');
      status = await play(files, { ...options, usualPort: USUAL_PORT }, terminal);
    });

  program
    .command('new')
    .description('write a starter pack')
    .argument('<file>', 'a .cjs, .js or .json file that does not exist yet')
    .action(async (file: string) => {
      const { newPack } = await import('./new.ts');
      status = await newPack(file, terminal);
    });

  program
    .command('import')
    .description('write a level pack of Baba Is You as a pack')
    .argument('<path>', "its folder, a zip of it, or one level's .l file", packArgument)
    .requiredOption('-o, --output <file>', 'the .cjs or .json file to write', packOption)
    .option('--json', 'print the summary as JSON')
    .option('--force', FORCE_HELP)
    .action(async (path: string, options) => {
      const { importPack } = await import('./import.ts');
      status = await importPack(path, options, terminal);
    });

  program
    .command('check')
    .description('validate packs and replay their stored solutions')
    .argument('<pack...>', PACK_FORMATS, packsArgument)
    .option('--json', 'print the result as JSON')
    .action(async (files: string[], options) => {
      const { check } = await import('./check.ts');
      status = await check(files, options, terminal);
    });

  program
    .command('run')
    .description('make moves in a proof and print the settled board')
    .argument('<pack>', PACK_FORMATS, packArgument)
    .requiredOption('--proof <id>', 'the id of the proof or map')
    .addOption(wonOption())
    .addOption(afterOption())
    .option(
      '--moves <moves>',
      "U D L R, W to wait, R' for YOU2, Z to undo, X to reset; a number repeats, as in R4",
      movesOption,
    )
    .option('--trace', 'also list what each move made, broke, created and destroyed')
    .option('--json', 'print the result as JSON')
    .action(async (file: string, options) => {
      const { run } = await import('./run.ts');
      status = await run(file, options, terminal);
    });

  program
    .command('solve')
    .description('search for a win in each proof, without using stored solutions')
    .argument('<pack>', PACK_FORMATS, packArgument)
    .option('--proof <id>', 'only the proof or map with this id')
    .addOption(wonOption())
    .addOption(afterOption())
    .option('--time <seconds>', 'the time for each proof', secondsOption, DEFAULT_SECONDS)
    .option(
      '--memory <mb>',
      'the memory for each job',
      wholeNumberOption(1, 65_536, MESSAGES.badMemory),
      DEFAULT_MEGABYTES,
    )
    .option(
      '--jobs <n>',
      'the threads to search on (default: one a core, as memory allows)',
      wholeNumberOption(1, 256, MESSAGES.badJobs),
    )
    .option('--shortest', 'go on until a win is proved to be the shortest')
    .option('--shortcuts', 'also look for wins that dodge a need, or are much shorter than the stored one')
    .option('--write', "store the wins in the pack's file, where they meet the needs and beat what is stored")
    .option('--json', 'print the result as JSON')
    .addHelpText('after', SOLVE_EXIT_HELP)
    .action(async (file: string, options) => {
      const { solvePack } = await import('./solve/solve.ts');
      status = await solvePack(file, options, terminal);
    });

  program
    .command('render')
    .description('draw a PNG of the board after some moves, or a GIF of the moves')
    .argument('<pack>', PACK_FORMATS, packArgument)
    .requiredOption('--proof <id>', 'the id of the proof or map')
    .addOption(wonOption())
    .addOption(afterOption())
    .option(
      '--moves <moves>',
      'as for run (default: none for a PNG, the stored solution for a GIF)',
      movesOption,
    )
    .addOption(new Option('--theme <theme>', 'the colours').choices(['dark', 'light']).default('dark'))
    .requiredOption('-o, --output <file>', 'the .png or .gif to write', pictureOption)
    .option('--force', FORCE_HELP)
    .action(async (file: string, options) => {
      const { render } = await import('./render.ts');
      status = await render(file, options, terminal);
    });

  program
    .command('export')
    .description('write one HTML file that plays a pack offline')
    .argument('<pack>', PACK_FORMATS, packArgument)
    .requiredOption('-o, --output <file.html>', 'the page to write', pageOption)
    .option('--force', FORCE_HELP)
    .action(async (file: string, options) => {
      const { exportPage } = await import('./export.ts');
      status = await exportPage(file, options, terminal);
    });

  try {
    await program.parseAsync(args, { from: 'user' });
    return status;
  } catch (error) {
    if (error instanceof CommanderError) return error.exitCode === 0 ? FINE : WRONG_CALL;
    terminal.note(MESSAGES.error(error instanceof Error ? error.message : String(error)));
    return error instanceof UsageError ? WRONG_CALL : PACK_AT_FAULT;
  }
}
