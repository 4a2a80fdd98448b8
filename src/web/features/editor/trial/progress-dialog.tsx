import type { VNode } from 'preact';
import { nameRemains } from '../../../../campaign/news.ts';
import { allOutcomes, withMark, withRemains } from '../../../../editor/playtest/outcomes.ts';
import type { Kind } from '../../../../engine/index.ts';
import type { Pack, Proof } from '../../../../pack/types.ts';
import { NO_OUTCOMES, type Outcomes } from '../../../../pack/world/outcomes.ts';
import { everyBoard } from '../../../../pack/world/ways.ts';
import { Button } from '../../../ui/button.tsx';
import { Dialog } from '../../../ui/dialog.tsx';
import './progress-dialog.css';

interface ProgressProps {
  readonly pack: Pack;
  readonly outcomes: Outcomes;
  readonly onChange: (outcomes: Outcomes) => void;
}

/** Any object, a word that stands on the board, nothing, or whatever play has made of it. */
function BecameChoice({ pack, board, outcomes, onChange }: ProgressProps & { board: Proof }): VNode {
  const remains = outcomes.became.get(board.id);
  const objects = Object.keys(pack.palette).flatMap((name): Kind | [] =>
    name === 'LEVEL' ? [] : { name, type: 'object' },
  );
  const words = board.level.pieces.flatMap(({ name, type }): Kind | [] =>
    type === 'word' ? { name, type } : [],
  );
  const all = [...[...objects, ...words].map((kind) => [kind]), [], ...(remains ? [remains] : [])];
  const choices = new Map(all.map((things) => [nameRemains(things), things]));
  return (
    <select
      aria-label={`${board.title} became`}
      value={remains ? nameRemains(remains) : ''}
      onChange={({ currentTarget }) =>
        onChange(withRemains(outcomes, board.id, choices.get(currentTarget.value)))
      }
    >
      <option value="">itself</option>
      {[...choices.keys()].map((name) => (
        <option key={name}>{name}</option>
      ))}
    </select>
  );
}

interface ProgressDialogProps extends ProgressProps {
  /** The ids to list first. */
  readonly near: readonly string[];
  readonly onClose: () => void;
}

export function ProgressDialog({ near, onClose, ...props }: ProgressDialogProps): VNode {
  const { pack, outcomes, onChange } = props;
  const boards = everyBoard(pack).toSorted(
    (a, b) => Number(near.includes(b.id)) - Number(near.includes(a.id)),
  );
  const mark = ({ id, title }: Proof, field: 'won' | 'bonuses', label: string): VNode => (
    <td>
      <input
        type="checkbox"
        aria-label={`${title}: ${label}`}
        checked={outcomes[field].has(id)}
        onChange={({ currentTarget }) => onChange(withMark(outcomes, field, id, currentTarget.checked))}
      />
    </td>
  );
  return (
    <Dialog title="Progress in this playtest" class="progress-dialog" onClose={onClose}>
      <div class="progress-presets">
        <Button onPress={() => onChange(NO_OUTCOMES)}>None</Button>
        <Button onPress={() => onChange(allOutcomes(pack))}>All</Button>
      </div>
      <table>
        <thead>
          <tr>
            <th scope="col">Board</th>
            <th scope="col">Won</th>
            <th scope="col">Bonus</th>
            <th scope="col">Became</th>
          </tr>
        </thead>
        <tbody>
          {boards.map((board) => (
            <tr key={board.id}>
              <th scope="row">
                {board.title} {pack.maps?.includes(board) && <small>map</small>}
              </th>
              {mark(board, 'won', 'won')}
              {mark(board, 'bonuses', 'bonus')}
              <td>
                <BecameChoice {...props} board={board} />
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </Dialog>
  );
}
