import type { GameEvent } from '../engine/index.ts';
import type { Session } from '../play/session.ts';
import { LOOKS, particlesOf } from './effect-looks.ts';
import { effectsOf, inCell, type Effect } from './effects.ts';
import {
  easeOut,
  gone,
  journeysOf,
  mix,
  pathOf,
  poseAlong,
  samePose,
  shrunk,
  type Journey,
} from './motion.ts';
import { isMirrored } from './scene.ts';
import { liesFlat } from './stacks.ts';
import type { Actor, Cell, Frame, LevelPose, Pose, Scene, Sprite } from './types.ts';
import { unfoldingBetween } from './unfolding.ts';

const STEP_MS = 110;
const SQUASH_MS = 150;
const EXIT_MS = 190;
const LEVEL_MS = 180;
/** In milliseconds: before the first cell of a map unfolds, between cells, and for all of them. */
const UNFOLD = { wait: 250, pace: 90, longest: 1200 };
/** In milliseconds to cross the board and for one hop, and in cells. */
const WAVE = { crossing: 480, hop: 280, height: 0.17 };
const NARROWEST_SQUASH = 0.45;
/** The oldest effects give way when moves come quickly. */
const MAX_EFFECTS = 48;

interface Track {
  readonly path: readonly Pose[];
  readonly start: number;
}

interface TimedEffect {
  readonly effect: Effect;
  readonly start: number;
  readonly duration: number;
}

/**
 * Turns a run of scenes into frames. It has no clock: times are the caller's, in milliseconds.
 * Nothing queues. Each new scene sends things on from wherever they are drawn, so the picture catches up.
 */
export class Animator {
  #scene: Scene;
  readonly #tracks = new Map<number, Track>();
  readonly #turnedAt = new Map<number, number>();
  #exits: (Track & { readonly sprite: Sprite })[] = [];
  #effects: TimedEffect[] = [];
  /** Where and when a win set the board cheering. */
  #wave: (Cell & { readonly start: number }) | undefined;
  #levelFrom: LevelPose;
  #levelStart = -Infinity;
  #end = -Infinity;

  constructor(scene: Scene) {
    this.#scene = scene;
    this.#levelFrom = scene.levelPose;
  }

  /**
   * Heads for the next scene. Without events, as for an undo, each ID goes straight to its place.
   * The session knows the facing of what the turn destroyed, which is seen taking its last step.
   */
  advance(scene: Scene, events: readonly GameEvent[], session: Pick<Session, 'facingOf'>, now: number): void {
    const journeys = journeysOf(events);
    const before = new Map(this.#scene.sprites.map((sprite) => [sprite.id, sprite]));
    // Undo brings back an ID that may still be on its way out.
    this.#exits = events.length === 0 ? [] : this.#exits.filter(({ start }) => now < start + EXIT_MS);
    for (const sprite of scene.sprites) {
      this.#follow(before.get(sprite.id), sprite, journeys.get(sprite.id), now);
      before.delete(sprite.id);
    }
    for (const sprite of before.values()) {
      const journey = journeys.get(sprite.id);
      const mirrored = journey ? isMirrored(sprite.native, session.facingOf(sprite.id)) : sprite.mirrored;
      this.#seeOut({ ...sprite, mirrored }, journey, now);
    }
    this.#addEffects(effectsOf(this.#scene, scene, events), events.length === 0, now);
    this.#startWave(scene, events, now);
    this.#moveLevel(scene.levelPose, now);
    this.#scene = scene;
  }

  /** Shows how a map has changed, cell by cell. A long run of changes takes no longer than a short one. */
  unfoldFrom(earlier: Scene, now: number): void {
    const changes = unfoldingBetween(earlier, this.#scene);
    const pace = Math.min(
      UNFOLD.pace,
      UNFOLD.longest / changes.reduce((most, { order }) => Math.max(most, order), 1),
    );
    for (const { x, y, order, gone: old, come } of changes) {
      const start = now + UNFOLD.wait + order * pace;
      for (const { id, pose } of come)
        this.#tracks.set(id, { path: [shrunk(pose), { ...pose, scale: pose.scale * 1.25 }, pose], start });
      for (const sprite of old)
        this.#exits.push({ sprite, path: [sprite.pose, { ...sprite.pose, opacity: 0 }], start });
      if ([...old, ...come].some(({ plaque }) => plaque))
        this.#addEffects([inCell('transform', { x, y })], false, start);
      this.#lastUntil(start + EXIT_MS);
    }
  }

  /** Takes another picture of the same position, and lets whatever is moving go on. */
  restyle(scene: Scene): void {
    this.#scene = scene;
  }

  /** Whether frames after this time still differ from the one at it. */
  isMoving(now: number): boolean {
    return now < this.#end;
  }

  frameAt(now: number): Frame {
    const playing = this.effectsAt(now);
    const accents = new Map<number, (pose: Pose) => Pose>();
    for (const { effect, share } of playing) {
      const { ids, kind } = effect;
      const { accent } = LOOKS[kind];
      if (accent)
        ids.forEach((id, index) => accents.set(id, (pose) => accent(pose, share, index / ids.length)));
    }
    const actors: Actor[] = [];
    for (const sprite of this.#scene.sprites) {
      if (sprite.hidden) continue;
      const turnedAt = this.#turnedAt.get(sprite.id);
      const squash =
        turnedAt === undefined ? 1 : mix(NARROWEST_SQUASH, 1, easeOut(progress(turnedAt, SQUASH_MS, now)));
      const pose = this.#inWave(sprite, this.#poseOf(sprite, now), now);
      actors.push({ sprite, pose: accents.get(sprite.id)?.(pose) ?? pose, squash });
    }
    for (const { sprite, path, start } of this.#exits) {
      const share = progress(start, EXIT_MS, now);
      if (share < 1) actors.push({ sprite, pose: poseAlong(path, share), squash: 1 });
    }
    const particles = playing.flatMap(({ effect, share }) => particlesOf(effect, share));
    return { scene: this.#scene, actors, particles, levelPose: this.#levelPoseAt(now) };
  }

  /** The effects under way, each with the share of its time that has passed. */
  effectsAt(now: number): { effect: Effect; share: number }[] {
    return this.#effects
      .filter(({ start, duration }) => now >= start && now < start + duration)
      .map(({ effect, start, duration }) => ({ effect, share: (now - start) / duration }));
  }

  #follow(before: Sprite | undefined, sprite: Sprite, journey: Journey | undefined, now: number): void {
    if (before?.native === sprite.native && before.mirrored !== sprite.mirrored) {
      this.#turnedAt.set(sprite.id, now);
      this.#lastUntil(now + SQUASH_MS);
    }
    if (before && !journey && samePose(before.pose, sprite.pose)) return;
    const path = pathOf(before && this.#poseOf(before, now), sprite.pose, journey);
    if (path.every((pose) => samePose(pose, sprite.pose))) this.#tracks.delete(sprite.id);
    else {
      this.#tracks.set(sprite.id, { path, start: now });
      this.#lastUntil(now + STEP_MS);
    }
  }

  #seeOut(sprite: Sprite, journey: Journey | undefined, now: number): void {
    if (!sprite.hidden) {
      const end = { ...sprite.pose, ...(journey?.cells.at(-1) ?? journey?.appearedAt) };
      const path = [...pathOf(this.#poseOf(sprite, now), end, journey), gone(end, journey?.destroyedBy)];
      this.#exits.push({ sprite, path, start: now });
      this.#lastUntil(now + EXIT_MS);
    }
    this.#tracks.delete(sprite.id);
    this.#turnedAt.delete(sprite.id);
  }

  /** An undo ends the effects of what it takes back. */
  #addEffects(effects: readonly Effect[], undoing: boolean, now: number): void {
    const added = effects.map((effect) => {
      const { delay, duration } = LOOKS[effect.kind];
      this.#lastUntil(now + delay + duration);
      return { effect, start: now + delay, duration };
    });
    this.#effects = [...(undoing ? [] : this.#effects.slice(-MAX_EFFECTS)), ...added];
  }

  #startWave({ sprites, width, height }: Scene, events: readonly GameEvent[], now: number): void {
    const isWon = events.some((event) => event.kind === 'status' && event.status === 'won');
    const { x, y } = sprites.findLast(({ you }) => you) ?? { x: width / 2, y: height / 2 };
    this.#wave = isWon ? { x, y, start: now + STEP_MS } : undefined;
    if (isWon) this.#lastUntil(now + STEP_MS + WAVE.crossing + WAVE.hop);
  }

  /** All that stands hops in turn, outwards from the winner. */
  #inWave(sprite: Sprite, pose: Pose, now: number): Pose {
    const wave = this.#wave;
    if (!wave || sprite.you || liesFlat(sprite)) return pose;
    const { width, height } = this.#scene;
    const far = Math.hypot(sprite.x - wave.x, sprite.y - wave.y) / Math.hypot(width, height);
    const share = progress(wave.start + far * WAVE.crossing, WAVE.hop, now);
    return share > 0 && share < 1
      ? { ...pose, lift: pose.lift + WAVE.height * Math.sin(Math.PI * share) }
      : pose;
  }

  #moveLevel(to: LevelPose, now: number): void {
    const last = this.#scene.levelPose;
    if (last.x === to.x && last.y === to.y && last.quarterTurns === to.quarterTurns) return;
    const from = this.#levelPoseAt(now);
    const fullTurns = Math.round((to.quarterTurns - from.quarterTurns) / 4);
    this.#levelFrom = { ...from, quarterTurns: from.quarterTurns + 4 * fullTurns };
    this.#levelStart = now;
    this.#lastUntil(now + LEVEL_MS);
  }

  #levelPoseAt(now: number): LevelPose {
    const [from, to] = [this.#levelFrom, this.#scene.levelPose];
    const share = easeOut(progress(this.#levelStart, LEVEL_MS, now));
    if (share === 1) return to;
    return {
      x: mix(from.x, to.x, share),
      y: mix(from.y, to.y, share),
      quarterTurns: mix(from.quarterTurns, to.quarterTurns, share),
    };
  }

  #poseOf(sprite: Sprite, now: number): Pose {
    const track = this.#tracks.get(sprite.id);
    return track ? poseAlong(track.path, easeOut(progress(track.start, STEP_MS, now))) : sprite.pose;
  }

  #lastUntil(time: number): void {
    this.#end = Math.max(this.#end, time);
  }
}

function progress(start: number, duration: number, now: number): number {
  return now >= start + duration ? 1 : Math.max(0, (now - start) / duration);
}
