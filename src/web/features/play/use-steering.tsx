import { signal } from '@preact/signals';
import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import type { Perform, Sets } from '../../../play/actions.ts';
import type { Clock } from '../../../play/clock.ts';
import type { Session } from '../../../play/session.ts';
import { onDemand } from '../../platform/on-demand.ts';
import { Loaded } from '../../ui/loaded.tsx';
import { useServices } from '../../ui/use-services.ts';
import './steering.css';

const code = onDemand(() => import('./steering-bar.tsx'));

interface Steering {
  readonly sets: () => Sets;
  readonly clock?: Clock;
  readonly bar: (perform: Perform) => VNode | false;
}

/** Whether the board has the words for YOU2 or for LEVEL IS AUTO. */
function mayNeedBar({ proof }: Session): boolean {
  const has = (word: string): boolean => proof.level.pieces.some(({ name }) => name === word);
  return has('YOU2') || (has('LEVEL') && has('AUTO'));
}

/** What YOU2 and LEVEL IS AUTO add to the controls. `isCovered` is while a hint or the cursor is open. */
export function useSteering(session: Session, isCovered: () => boolean): Steering {
  const { reducedMotion } = useServices();
  const own = useMemo(() => ({ isSwapped: signal(false), hasBar: mayNeedBar(session) }), [session]);
  const { hasSecondPlayer, ticks } = session.levelState();
  // Its room is kept from the start where that can be known, and to the end, so that the board stays put.
  own.hasBar ||= hasSecondPlayer || ticks;
  const latest = useRef(isCovered);
  latest.current = isCovered;
  const loaded = own.hasBar ? code.value : undefined;
  const clock = useMemo(
    () => loaded?.makeClock(session, () => latest.current(), reducedMotion.peek()),
    [loaded, session],
  );
  useLayoutEffect(() => () => clock?.close(), [clock]);
  return {
    sets() {
      if (!session.levelState().hasSecondPlayer) return 'joined';
      return own.isSwapped.value ? 'swapped' : 'split';
    },
    clock,
    bar: (perform) =>
      own.hasBar && (
        <div class="steering">
          <Loaded part={code}>
            {({ SteeringBar }) =>
              clock && (
                <SteeringBar session={session} clock={clock} isSwapped={own.isSwapped} perform={perform} />
              )
            }
          </Loaded>
        </div>
      ),
  };
}
