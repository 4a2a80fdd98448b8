import type { Signal } from '@preact/signals';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Draft } from '../../../../editor/draft/draft.ts';
import { storeSolution, type Trial } from '../../../../editor/draft/trial.ts';
import { whyNotStorable } from '../../../../editor/findings/findings.ts';
import { describeOutcomes } from '../../../../editor/playtest/outcomes.ts';
import { Playtest } from '../../../../editor/playtest/playtest.ts';
import type { Outcomes } from '../../../../pack/world/outcomes.ts';
import { hasWays } from '../../../../pack/world/ways.ts';
import type { Session } from '../../../../play/session.ts';
import { Button } from '../../../ui/button.tsx';
import { Icon } from '../../../ui/icon.tsx';
import { useGuidedWays } from '../../map/use-ways.tsx';
import { ProvedCard } from '../../play/outcome-cards.tsx';
import { PlayView } from '../../play/play-view.tsx';
import { useReportRefusal } from '../report-refusal.ts';
import { ProgressDialog } from './progress-dialog.tsx';
import { TrialScreen } from './trial-screen.tsx';
import '../../map/map-panel.css';

export interface TrialProps {
  draft: Draft;
  trial: Trial;
  /** The progress that the author last chose. What play adds to it ends with the playtest. */
  chosen: Signal<Outcomes>;
  onLeave: () => void;
}

function Won({ trial, session, onStore }: { trial: Trial; session: Session; onStore: () => void }): VNode {
  const { solution, outro } = session.proof;
  const flaw = whyNotStorable(trial.proof, session.moves);
  if (flaw) {
    return (
      <ProvedCard moves={session.turn} remark={flaw}>
        <Button onPress={onStore}>Store it anyway</Button>
      </ProvedCard>
    );
  }
  const remarks = [solution && `The stored solution has ${solution.length}.`, outro];
  return (
    <ProvedCard moves={session.turn} remark={remarks.filter(Boolean).join(' ')}>
      <Button class="primary" onPress={onStore}>
        Store as the solution <kbd aria-hidden="true">Enter</kbd>
      </Button>
    </ProvedCard>
  );
}

interface VisitViewProps extends Omit<TrialProps, 'chosen'> {
  playtest: Playtest;
  onProgress: () => void;
}

function VisitView({ draft, trial, playtest, onProgress, onLeave }: VisitViewProps): VNode {
  const reportRefusal = useReportRefusal();
  const { pack, trail, out } = playtest;
  const { session, earlier, news } = playtest.visit.value;
  const world = playtest.world.value;
  const { id, level, solution, outro } = session.proof;
  const isMap = world.map(id) !== undefined;
  const leave = (): void => (out === undefined ? onLeave() : playtest.go(out));
  const back = out === undefined ? undefined : { label: `To ${world.board(out)!.title}`, onPress: leave };
  const wayOut = (
    <Button class="primary" onPress={leave}>
      {back ? 'Go back' : 'Done'} <kbd aria-hidden="true">Enter</kbd>
    </Button>
  );
  const isOpen = (to: string): boolean => world.openOn(id, { onFoot: true }).includes(to);
  const ways = useGuidedWays(
    { world, trail, isOpen, go: (to) => playtest.go(to), leave, wayOut },
    { session, news },
  );
  const isTried = id === trial.proof.id;
  const store = (): void => {
    if (reportRefusal(storeSolution(draft, session.proof, session.moves))) onLeave();
  };
  const progress = describeOutcomes(pack, playtest.outcomes.value);

  return (
    <TrialScreen
      session={session}
      eyebrow={progress && pack.maps ? `Playtest · ${progress}` : 'Playtest'}
      countsMoves={!isMap || solution !== undefined}
      back={back}
      onLeave={onLeave}
    >
      <PlayView
        session={session}
        win={
          isTried ? (
            <Won trial={trial} session={session} onStore={store} />
          ) : (
            <ProvedCard moves={session.turn} remark={outro}>
              {wayOut}
            </ProvedCard>
          )
        }
        ways={hasWays(level) || level.surroundings ? { ...ways, earlier } : undefined}
        panel={
          isMap ? (
            <div class="map-panel">
              <Button onPress={onProgress}>
                <Icon name="star" /> Progress…
              </Button>
            </div>
          ) : undefined
        }
        tools={
          !isMap &&
          (pack.maps || hasWays(level)) && (
            <Button class="round" label="Progress" onPress={onProgress}>
              <Icon name="star" />
            </Button>
          )
        }
        onContinue={() => (isTried && !whyNotStorable(trial.proof, session.moves) ? store() : leave())}
        onLeave={leave}
        onList={pack.maps && onProgress}
      />
    </TrialScreen>
  );
}

export function PlaytestView({ chosen, ...props }: TrialProps): VNode {
  const { pack, proof } = props.trial;
  const [playtest] = useState(() => new Playtest(pack, proof.id, chosen.peek()));
  const [isChoosing, setChoosing] = useState(false);
  const { id } = playtest.visit.value.session.proof;
  return (
    <>
      <VisitView key={id} {...props} playtest={playtest} onProgress={() => setChoosing(true)} />
      {isChoosing && (
        <ProgressDialog
          pack={pack}
          outcomes={playtest.outcomes.value}
          near={playtest.world.value.linksOn(id)}
          onChange={(outcomes) => playtest.setOutcomes((chosen.value = outcomes))}
          onClose={() => setChoosing(false)}
        />
      )}
    </>
  );
}
