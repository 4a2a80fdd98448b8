import { benchEditor } from './browser/editor.ts';
import { benchGame } from './browser/game.ts';
import { benchCampaign } from './campaign.ts';
import { benchCommands } from './commands/commands.ts';
import { benchEngine } from './engine.ts';
import { benchHeavyTurns } from './heavy-turns.ts';
import { benchHints } from './hints.ts';
import { benchImport } from './import.ts';
import { machine } from './measure.ts';
import { benchMusic } from './music/music.ts';
import { benchSolver } from './solver.ts';

const PARTS: Record<string, (names: readonly string[]) => Promise<void>> = {
  engine: benchEngine,
  heavy: benchHeavyTurns,
  solver: benchSolver,
  hints: benchHints,
  commands: benchCommands,
  import: benchImport,
  campaign: benchCampaign,
  game: benchGame,
  editor: benchEditor,
  music: benchMusic,
};

const [only, ...names] = process.argv.slice(2);
if (only !== undefined && !Object.hasOwn(PARTS, only)) {
  console.error(`The parts are: ${Object.keys(PARTS).join(', ')}.`);
  process.exit(2);
}
console.log(machine());
for (const [name, run] of Object.entries(PARTS)) if (only === undefined || only === name) await run(names);
