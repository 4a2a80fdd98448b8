import { expect, test } from 'vitest';
import { packOf } from '../../../pack/testing/pack-of.ts';
import { Session } from '../../../play/session.ts';
import { routeAction } from './route-action.ts';

const pack = packOf(`
  MIAU IS YOU
  FLAG IS WIN
  miau .  flag`);

/** Who acted, and the moves on the board afterwards. The cursor and the hints each take the actions listed. */
function route(actions: string, cursorTakes = '', hintsTake = '') {
  const session = new Session(pack, pack.proofs[0]);
  const log: string[] = [];
  const note = (name: string) => () => log.push(name);
  const overlay = (name: string, taken: string) => ({
    perform: (action: string) => taken.split(' ').includes(action) && note(name)() > 0,
  });
  for (const action of actions.split(' ')) {
    routeAction(action, {
      narrator: overlay('cursor', cursorTakes),
      hints: overlay('hints', hintsTake),
      session,
      onContinue: note('continue'),
      onResume: note('resume'),
      onLeave: note('leave'),
    });
  }
  return [...log, ...session.moves].join(' ');
}

test.each([
  ['R L undo', '', '', 'R'],
  ["R' pause", '', '', 'R'],
  ["L' R", 'L', '', 'cursor R'],
  ['R undo redo', '', '', 'R'],
  ['R reset', '', '', ''],
  ['L R', 'L', 'L', 'cursor R'],
  ['L R', '', 'L', 'hints R'],
  ['look hint', '', 'look', ''],
  ['confirm', '', '', 'resume'],
  ['R R confirm', '', '', 'continue R R'],
  ['leave', '', 'leave', 'hints'],
  ['leave', '', '', 'leave'],
])('"%s", where the cursor takes "%s" and the hints "%s", gives "%s"', (actions, cursor, hints, outcome) => {
  expect(route(actions, cursor, hints)).toBe(outcome);
});
