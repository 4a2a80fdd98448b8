import type { Tick } from '../../pack/solution.ts';
import type { Discovery, Pack, Proof } from '../../pack/types.ts';
import { type Find, findOf, standingAfter } from '../../pack/world/discoveries.ts';
import { asFirstFound } from '../../pack/world/world.ts';
import { quote } from '../../text/index.ts';
import { type Finding, inTime } from './findings.ts';

const FINDS: Record<Find['kind'], string> = {
  change: 'changes the level',
  bonus: 'collects a bonus',
  icon: 'goes in by an icon',
};

function replayed(pack: Pack, id: string, { after, moves }: Discovery, tick: Tick): Finding {
  const standing = after ? standingAfter(pack, id, after, tick) : asFirstFound(pack, id)!;
  if ('unchanged' in standing)
    return { tone: 'bad', text: `comes after ${quote(standing.unchanged)}, which no discovery changes` };
  const find = findOf(standing.level, moves, tick);
  return {
    tone: find ? 'good' : 'bad',
    text: find ? FINDS[find.kind] : 'finds nothing on its last move',
    // Watch starts from the board as a new player finds it.
    moves: after ? null : moves,
  };
}

/** What each of a board's stored discoveries does now. */
export function discoveryFindings(pack: Pack, { id, discoveries = [] }: Proof): Finding[] {
  const findings = inTime((tick) => discoveries.map((discovery) => replayed(pack, id, discovery, tick)));
  if (!findings) return [{ tone: 'unsure', text: 'The discoveries are too long to replay after each edit' }];
  return findings.map((finding, index) => ({ ...finding, text: `Discovery ${index + 1} ${finding.text}` }));
}
