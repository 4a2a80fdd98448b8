import type { VNode } from 'preact';
import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { GameEvent } from '../../../engine/index.ts';
import type { Vocabulary } from '../../../pack/types.ts';
import { labelFor } from '../../../pack/vocabulary.ts';
import { useServices } from '../../ui/use-services.ts';
import { LiveBoard } from '../board/live-board.ts';
import { exampleOf, startExample } from './examples.ts';

const BEAT_MS = 800;

interface LiveExampleProps {
  name: string;
  vocabulary: Vocabulary;
  /** Whether it plays by itself. */
  running: boolean;
}

/** A word at work on a tiny board. It is painted and played only while it is in view. */
export function LiveExample({ name, vocabulary, running }: LiveExampleProps): VNode | null {
  const { graphics, theme, reducedMotion, sound } = useServices();
  const canvas = useRef<HTMLCanvasElement>(null);
  const [inView, setInView] = useState(false);
  const [pressed, setPressed] = useState(false);
  const { session, advance } = useMemo(() => {
    const example = exampleOf(name, vocabulary);
    const started = startExample(example, vocabulary);
    let next = 0;
    const step = (): readonly GameEvent[] => {
      const move = example.moves.at(next);
      next = move ? next + 1 : 0;
      if (!move) started?.reset();
      return (move && started?.step(move)) ?? [];
    };
    return { session: started, advance: step };
  }, [name, vocabulary.palette, vocabulary.words, vocabulary.labels]);

  useEffect(() => {
    const observer = new IntersectionObserver((entries) => setInView(entries.at(-1)!.isIntersecting));
    if (canvas.current) observer.observe(canvas.current);
    return () => observer.disconnect();
  }, [session]);
  useEffect(() => {
    if (!session || !inView) return undefined;
    const settings = { session, theme: theme.value, reducedMotion: reducedMotion.value };
    const board = new LiveBoard(graphics, canvas.current!, settings);
    return () => board.close();
  }, [session, inView, theme.value, reducedMotion.value]);
  useEffect(() => setPressed(false), [running]);
  useEffect(() => {
    if (!running || !inView || pressed) return undefined;
    const timer = setInterval(() => document.hidden || advance(), BEAT_MS);
    return () => clearInterval(timer);
  }, [advance, running, inView, pressed]);

  const press = (): void => {
    setPressed(true);
    // Notes are the whole point of PLAY, and are heard only when asked for.
    sound.play({ kind: 'step', events: advance().filter(({ kind }) => kind === 'note') });
  };
  return (
    session && (
      <button
        type="button"
        class="example"
        aria-label={`Step the example of ${labelFor(vocabulary, name) ?? name}`}
        onClick={press}
      >
        <canvas ref={canvas} aria-hidden="true" class="board-surface" />
      </button>
    )
  );
}
