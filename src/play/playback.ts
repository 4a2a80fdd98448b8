import { signal } from '@preact/signals-core';
import type { Replay } from './replay.ts';
import type { Action } from './actions.ts';

const MOVE_MS = 320;

/** Runs a replay by the clock. Whoever plays it must pause it when it leaves the screen. */
export class Playback {
  readonly replay: Replay;
  readonly isPlaying = signal(false);
  #timer: ReturnType<typeof setInterval> | undefined;

  constructor(replay: Replay) {
    this.replay = replay;
  }

  /** At the end, it starts again. */
  play(): void {
    const { replay } = this;
    this.seek(replay.position % Math.max(1, replay.length));
    this.isPlaying.value = true;
    this.#timer = setInterval(() => {
      replay.seek(replay.position + 1);
      if (replay.position === replay.length) this.pause();
    }, MOVE_MS);
  }

  pause(): void {
    clearInterval(this.#timer);
    this.isPlaying.value = false;
  }

  seek(position: number): void {
    this.pause();
    this.replay.seek(position);
  }

  /** The game's own controls steer a replay too. */
  perform(action: Action): void {
    const { position } = this.replay;
    if (action === 'L' || action === 'undo') this.seek(position - 1);
    else if (action === 'R' || action === 'redo') this.seek(position + 1);
    else if (action === 'reset') this.seek(0);
    else if (action !== 'W' && action !== 'pause') return;
    else if (this.isPlaying.value) this.pause();
    else this.play();
  }
}
