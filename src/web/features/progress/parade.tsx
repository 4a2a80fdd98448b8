import type { VNode } from 'preact';
import type { Pack } from '../../../pack/types.ts';
import { nativeDirection } from '../../../pack/palette.ts';
import { FigurePicture } from '../board/figure-picture.tsx';
import './parade.css';

const MAX_WALKERS = 9;

/** The pack's creatures walk by. They go left, so only those are asked whose art looks that way. */
export function Parade({ pack }: { pack: Pack }): VNode {
  const walkers = Object.keys(pack.palette).filter(
    (noun) => noun !== 'CAT' && nativeDirection(noun, pack.palette) === 'left',
  );
  return (
    <div class="parade" aria-hidden="true">
      <div>
        {walkers.slice(0, MAX_WALKERS).map((name, index) => (
          <span key={name} style={{ '--index': index }}>
            <FigurePicture name={name} type="object" vocabulary={pack} />
          </span>
        ))}
      </div>
    </div>
  );
}
