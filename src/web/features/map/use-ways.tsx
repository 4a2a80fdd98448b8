import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { Itinerary, Lead } from '../../../campaign/itinerary.ts';
import type { Standing } from '../../../campaign/progress.ts';
import type { Trail } from '../../../campaign/trail.ts';
import type { Cell } from '../../../engine/index.ts';
import { surroundingsOf } from '../../../pack/world/surroundings.ts';
import type { World } from '../../../pack/world/world.ts';
import type { Action } from '../../../play/actions.ts';
import {
  cursorsOf,
  distinctIcons,
  type IconEntity,
  iconsEntered,
  iconsUnderfoot,
  openIconsOf,
} from '../../../play/map-walk.ts';
import type { Session } from '../../../play/session.ts';
import { type Timer, Walker } from '../../../play/walker.ts';
import { proofAddress } from '../../platform/route.ts';
import type { ShelvedPack } from '../../platform/shelf/shelf.ts';
import { Link } from '../../ui/link.tsx';
import { useServices } from '../../ui/use-services.ts';
import { useSessionUpdates } from '../../ui/use-session-updates.ts';
import type { Ways } from '../play/play-view.tsx';
import { ChoiceDialog, DiscoveryCard, PuzzleCard, WayCard } from './way-cards.tsx';

const timer: Timer = (callback, milliseconds) => {
  const handle = setTimeout(callback, milliseconds);
  return () => clearTimeout(handle);
};

/** What takes the player from board to board: the game's addresses, or a playtest. */
interface Guide {
  readonly world: World;
  readonly trail: Trail;
  /** Whether it may be entered though no path leads there. */
  readonly isOpen: (id: string) => boolean;
  readonly standingOf?: (id: string) => Standing;
  readonly go: (id: string) => void;
  readonly leave: () => void;
  /** The button that leaves. */
  readonly wayOut: VNode;
}

interface Visit {
  readonly session: Session;
  /** On a map: where Enter leads when the cursor is on nothing that is left to do. */
  readonly lead?: Lead;
  /** What only a trick can reach. The card names it once Enter leads nowhere. */
  readonly outOfReach?: readonly string[];
  /** What has changed since the map was last seen. */
  readonly news?: readonly string[];
}

interface Placing extends Visit {
  readonly shelved: ShelvedPack;
  readonly itinerary: Itinerary;
  /** Where leaving the board leads. */
  readonly out: string;
}

/** Lets the player go in by a board's icons: by waiting on one, by Enter, or by pointing at it. */
export function useGuidedWays(guide: Guide, { session, lead, outOfReach = [], news = [] }: Visit): Ways {
  const { reducedMotion } = useServices();
  useSessionUpdates(session);
  const walker = useMemo(() => new Walker(session, timer), [session]);
  const [choices, offer] = useState<readonly IconEntity[]>([]);
  const [refusal, refuse] = useState('');
  const { world, trail } = guide;
  const { id, level } = session.proof;

  const enter = (icon: IconEntity): void => {
    const entities = session.entities();
    const now = entities.find((entity) => entity.id === icon.id) ?? icon;
    trail.enter(icon.icon.to, { from: id, surroundings: surroundingsOf(level, entities, now) });
    guide.go(icon.icon.to);
  };
  const enterOneOf = (icons: readonly IconEntity[]): void => {
    const known = icons.filter(({ icon }) => world.board(icon.to));
    if (known.length === 1) enter(known[0]);
    else offer(known);
  };
  const walk = (
    goal: () => Cell | undefined,
    onEnd: (hasArrived: boolean) => void,
    isOptional = false,
  ): void => {
    walker.go(goal, onEnd, isOptional);
    if (reducedMotion.value) walker.hurry();
  };
  /** Where no path leads there, only what the list would open is entered, so that no puzzle is skipped. */
  const goIn = (icons: readonly IconEntity[]): void =>
    walk(
      () => openIconsOf(session).find((entity) => entity.id === icons[0].id),
      (hasArrived) => {
        const allowed = icons.filter(({ icon }) => hasArrived || guide.isOpen(icon.to));
        if (session.status !== 'playing') return;
        if (allowed.length > 0) enterOneOf(allowed);
        else refuse('No path leads there yet.');
      },
      icons.some(({ icon }) => guide.isOpen(icon.to)),
    );
  const follow = ({ id: to, isOut }: Lead): void => {
    const icon = isOut ? undefined : openIconsOf(session).find((entity) => entity.icon.to === to);
    if (icon) goIn([icon]);
    else guide.go(to);
  };

  const latest = useRef(enterOneOf);
  latest.current = enterOneOf;
  // A tick of the clock, or an attempt that is played again, also waits.
  const isAskedToWait = useRef(false);
  useLayoutEffect(() => {
    const stop = session.subscribe(({ events }) => {
      refuse('');
      if (cursorsOf(session).length > 0) trail.facings.set(id, session.facingOf(cursorsOf(session)[0].id));
      const icons =
        isAskedToWait.current && session.status === 'playing' ? iconsEntered(session, events) : [];
      isAskedToWait.current = false;
      if (icons.length > 0) latest.current(icons);
    });
    return () => {
      stop();
      walker.stop();
    };
  }, [session]);

  /** A player who has only just arrived is led on. One who has walked somewhere means to go in there. */
  const wayNow = (): Lead | IconEntity[] | undefined => {
    if (session.status !== 'playing') return undefined;
    const underfoot = iconsUnderfoot(session);
    const isLedOn = lead && !session.canUndo && !underfoot.some(({ icon }) => icon.to === lead.id);
    return underfoot.length > 0 && !isLedOn ? underfoot : lead;
  };
  const isDiscovery = (): boolean => session.status === 'transformed' && level.surroundings !== undefined;
  const confirm = (): boolean => {
    const way = wayNow();
    if (walker.isWalking) walker.hurry();
    else if (isDiscovery()) guide.leave();
    else if (Array.isArray(way)) enterOneOf(way);
    else if (way) follow(way);
    else return false;
    return true;
  };

  const way = wayNow();
  const ids = Array.isArray(way) ? way.map(({ icon }) => icon.to) : way ? [way.id] : [];
  const remark = refusal || (session.canUndo ? '' : news.join(' '));
  const isPosed =
    !lead && !session.canUndo && outOfReach.length > 0 && !ids.some((each) => outOfReach.includes(each));
  return {
    perform(action: Action) {
      isAskedToWait.current = action === 'W';
      if (action === 'confirm') return confirm();
      walker.stop();
      return false;
    },
    onPick(cell) {
      if (session.status !== 'playing') return;
      const icons = openIconsOf(session).filter(({ x, y }) => x === cell.x && y === cell.y);
      if (icons.length > 0) goIn(distinctIcons(icons));
      else
        walk(
          () => cell,
          () => {},
        );
    },
    card: (isPosed || ids.length > 0 || remark) && (
      <>
        {isPosed ? (
          <PuzzleCard boards={outOfReach.map((each) => world.board(each)!)} remark={remark} />
        ) : (
          <WayCard
            boards={ids.flatMap((each) => world.board(each) ?? [])}
            standing={ids.length === 1 && world.board(ids[0]) ? guide.standingOf?.(ids[0]) : undefined}
            world={world}
            where={Array.isArray(way) ? 'here' : way?.isOut ? 'out' : 'on'}
            remark={remark}
            onGo={confirm}
          />
        )}
        {choices.length > 0 && <ChoiceDialog icons={choices} onChoose={enter} onClose={() => offer([])} />}
      </>
    ),
    discovery: isDiscovery() ? <DiscoveryCard session={session}>{guide.wayOut}</DiscoveryCard> : undefined,
  };
}

/** In the game, where each board has an address and progress is saved. */
export function useWays({ shelved, itinerary, out, ...visit }: Placing): Ways {
  const { navigation, progress, trailOf } = useServices();
  const guide: Guide = {
    world: itinerary.world,
    trail: trailOf(shelved),
    isOpen: (id) => itinerary.open.has(id),
    standingOf: (id) => progress.value.standing(shelved, id),
    go: (id) => navigation.go(proofAddress(shelved.slug, id)),
    leave: () => navigation.go(out),
    wayOut: (
      <Link class="button primary" to={out}>
        To the map <kbd aria-hidden="true">Enter</kbd>
      </Link>
    ),
  };
  return useGuidedWays(guide, visit);
}
