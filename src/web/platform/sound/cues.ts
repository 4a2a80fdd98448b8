import type { GameEvent } from '../../../engine/index.ts';
import type { SessionChange } from '../../../play/session.ts';

/** Most telling first. */
const CUES = [
  'win',
  'defeat',
  'unlock',
  'sink',
  'melt',
  'bonus',
  'teleport',
  'transform',
  'crumble',
  'rule-made',
  'rule-broken',
  'push',
  'step',
  'bump',
  'undo',
  'reset',
] as const;

export type Cue = (typeof CUES)[number];

/** More at once would be noise. */
const MAX_CUES = 2;

function cueOf(event: GameEvent): Cue | undefined {
  switch (event.kind) {
    case 'move':
      if (event.cause === 'you') return 'step';
      return event.cause === 'push' || event.cause === 'teleport' ? event.cause : undefined;
    case 'blocked':
      return event.cause === 'you' ? 'bump' : undefined;
    case 'destroy':
      return CUES.find((cue) => cue === event.cause) ?? 'crumble';
    case 'status':
      if (event.status === 'playing') return undefined;
      return event.status === 'won' ? 'win' : 'defeat';
    case 'transform':
    case 'rule-made':
    case 'rule-broken':
      return event.kind;
    default:
      return undefined;
  }
}

/** What a change sounds like. A footstep or a bump is heard only when nothing else is. */
export function cuesOf({ kind, events }: SessionChange): Cue[] {
  if (kind === 'undo' || kind === 'reset') return [kind];
  const heard = new Set(events.map(cueOf));
  return CUES.filter((cue) => heard.has(cue))
    .filter((cue, rank) => rank === 0 || (cue !== 'step' && cue !== 'bump'))
    .slice(0, MAX_CUES);
}
