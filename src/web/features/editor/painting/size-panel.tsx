import type { VNode } from 'preact';
import type { Edge } from '../../../../editor/painting/grid.ts';
import type { Painting } from '../../../../editor/painting/painting.ts';
import { MAX_BOARD_SIDE } from '../../../../pack/limits.ts';
import { Button } from '../../../ui/button.tsx';
import './size-panel.css';

const AXES = [
  { label: 'Width', size: 'width', edges: ['left', 'right'] },
  { label: 'Height', size: 'height', edges: ['top', 'bottom'] },
] as const;

const STEPS: Record<Edge, { remove: string; add: string }> = {
  left: { remove: 'Remove the left column', add: 'Add a column at the left' },
  right: { remove: 'Remove the right column', add: 'Add a column at the right' },
  top: { remove: 'Remove the top row', add: 'Add a row at the top' },
  bottom: { remove: 'Remove the bottom row', add: 'Add a row at the bottom' },
};

export function SizePanel({ painting }: { painting: Painting }): VNode {
  const { board, typing } = painting;
  return (
    <section class="paint-size" aria-label="Size">
      {AXES.map(({ label, size, edges }) => {
        const cells = board.level[size];
        const stepper = (edge: Edge): VNode => (
          <div key={edge}>
            <span>{edge}</span>
            <Button label={STEPS[edge].remove} idle={cells === 1} onPress={() => painting.resize(edge, -1)}>
              −
            </Button>
            <Button
              label={STEPS[edge].add}
              idle={cells === MAX_BOARD_SIDE}
              onPress={() => painting.resize(edge, 1)}
            >
              +
            </Button>
          </div>
        );
        return (
          <div key={size}>
            <label>
              <b>{label}</b>
              <input
                type="number"
                class="paint-field"
                min={1}
                max={MAX_BOARD_SIDE}
                value={typing.textIn(size) ?? cells}
                onInput={({ currentTarget }) => typing.setSize(size, currentTarget.value)}
                onBlur={() => typing.end()}
                onKeyDown={({ key }) => {
                  if (key === 'Enter') typing.end();
                  if (key === 'Escape') typing.cancel();
                }}
              />
            </label>
            {edges.map(stepper)}
          </div>
        );
      })}
    </section>
  );
}
