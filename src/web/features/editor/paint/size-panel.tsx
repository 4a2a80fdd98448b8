import type { VNode } from 'preact';
import { MAX_BOARD_SIDE } from '../../../../pack/limits.ts';
import { Button } from '../../../ui/button.tsx';
import type { Edge } from './grid.ts';
import type { Workbench } from './workbench.ts';

const AXES = [
  { label: 'Width', size: 'width', line: 'column', edges: ['left', 'right'] },
  { label: 'Height', size: 'height', line: 'row', edges: ['top', 'bottom'] },
] as const;

export function SizePanel({ bench }: { bench: Workbench }): VNode {
  return (
    <section class="paint-size" aria-label="Size">
      {AXES.map(({ label, size, line, edges }) => {
        const cells = bench.level[size];
        const stepper = (edge: Edge): VNode => (
          <div key={edge}>
            <span>{edge}</span>
            <Button
              label={`Remove the ${edge} ${line}`}
              idle={cells === 1}
              onPress={() => bench.resize(edge, -1)}
            >
              −
            </Button>
            <Button
              label={`Add a ${line} at the ${edge}`}
              idle={cells === MAX_BOARD_SIDE}
              onPress={() => bench.resize(edge, 1)}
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
                value={bench.typed(size) ?? cells}
                onInput={({ currentTarget }) => bench.typeSize(size, currentTarget.value)}
                onBlur={() => bench.endTyping()}
                onKeyDown={({ key }) => {
                  if (key === 'Enter') bench.endTyping();
                  if (key === 'Escape') bench.cancelTyping();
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
