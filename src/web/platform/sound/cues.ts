import type { GameEvent } from '../../../engine/index.ts';
import type { SessionChange } from '../../../play/session.ts';

/** Most telling first. */
const CUES = [
  'win',
  'blast',
  'defeat',
  'unlock',
  'sink',
  'melt',
  'bonus',
  'teleport',
  'transform',
  'edge',
  'back',
  'crumble',
  'rule-made',
  'rule-broken',
  'push',
  'step',
  'bump',
  'stuck',
  'undo',
  'reset',
] as const;

export type Cue = (typeof CUES)[number];

/** More at once would be noise. */
const MAX_CUES = 2;

const FAINT: readonly Cue[] = ['step', 'bump', 'stuck'];

function cueOf(event: GameEvent): Cue | undefined {
  switch (event.kind) {
    case 'move':
      if (event.cause === 'you' || event.cause === 'select') return 'step';
      return CUES.find((cue) => cue === event.cause);
    case 'blocked':
      return event.cause === 'you' ? 'bump' : undefined;
    case 'no-way':
      return 'bump';
    case 'destroy':
      if (event.cause === 'boom') return 'blast';
      return CUES.find((cue) => cue === event.cause) ?? 'crumble';
    case 'status':
      if (event.status === 'playing') return undefined;
      if (event.status === 'transformed') return 'transform';
      return event.status === 'won' ? 'win' : 'defeat';
    case 'stuck':
    case 'blast':
    case 'transform':
    case 'rule-made':
    case 'rule-broken':
      return event.kind;
    default:
      return undefined;
  }
}

/** What a change sounds like. A footstep or a bump is heard only when nothing else is, not even a note of PLAY. */
export function cuesOf({ kind, events }: SessionChange): Cue[] {
  if (kind === 'undo' || kind === 'reset') return [kind];
  const heard = new Set(events.map(cueOf));
  const hasMusic = events.some((event) => event.kind === 'note');
  return CUES.filter((cue) => heard.has(cue))
    .filter((cue, rank) => (rank === 0 && !hasMusic) || !FAINT.includes(cue))
    .slice(0, MAX_CUES);
}
