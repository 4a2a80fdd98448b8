import { signal } from '@preact/signals';
import type { VNode } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import type { Learnt } from '../../../play/explain/coach.ts';
import type { Session } from '../../../play/session.ts';
import { onDemand } from '../../platform/on-demand.ts';
import { useServices } from '../../ui/use-services.ts';
import type * as Explaining from './explainer.tsx';

const code = onDemand(() => import('./explainer.tsx'));

function nothingLearnt(): Learnt {
  return signal([]);
}

/** A session's explanations. Their code is fetched once the board is drawn, and play does not wait for it. */
export function useNarrator(
  session: Session,
  isBoardDrawn: boolean,
): { narrator?: Explaining.Narrator; explainer?: VNode } {
  const learnt = useServices().once(nothingLearnt);
  const loaded = code.value;
  useLayoutEffect(() => {
    if (isBoardDrawn) code.prefetch();
  }, [session, isBoardDrawn]);
  const result = useMemo(() => {
    if (!loaded) return {};
    const narrator = new loaded.Narrator(session, learnt);
    return { narrator, explainer: <loaded.Explainer narrator={narrator} /> };
  }, [loaded, session]);
  useLayoutEffect(() => result.narrator?.close, [result]);
  return result;
}
