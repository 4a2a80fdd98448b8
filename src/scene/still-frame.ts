import type { Frame, Scene } from './types.ts';

/** A scene with nothing in motion. */
export function stillFrame(scene: Scene): Frame {
  const actors = scene.sprites
    .filter(({ hidden }) => !hidden)
    .map((sprite) => ({ sprite, pose: sprite.pose, squash: 1 }));
  return { scene, actors, particles: [], levelPose: scene.levelPose };
}
