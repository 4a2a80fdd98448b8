import { expect, test } from 'vitest';
import { openPainting } from '../testing/paintings.ts';
import { Preview } from './preview.ts';
import { brushFrom, formOf, iconOf, PATHS } from './ways.ts';

const WAYS = '@a:open:label=X:picture=key ~rock:open:wins=2 rock@b:hidden';

test('a path joins icons and lies under what stands there, and nothing painted over a way removes it', () => {
  const { painting, edits, drag } = openPainting('@a miau . @b');
  painting.take(PATHS.Path);
  drag(0, 3);
  painting.take({ name: 'CURSOR', type: 'object' });
  drag(0, 1);
  painting.take(PATHS.Gate);
  drag(2, 2);
  painting.take(iconOf('b'));
  drag(1, 1);
  expect(edits).toEqual([
    '@a ~line+miau ~line @b',
    '@a+cursor ~line+cursor ~line @b',
    '@a+cursor ~line+cursor ~line:wins=1 @b',
    '@a+cursor @b+cursor ~line:wins=1 @b',
  ]);
});

test('moving, pasting, resizing and picking keep every mark', () => {
  const { painting, edits, drag } = openPainting(`${WAYS} . . .`);
  painting.use('select');
  drag(0, 2);
  painting.copy();
  drag(0, 3);
  painting.select({ x: 0, y: 0, width: 1, height: 1 });
  painting.paste();
  painting.resize('left', 1);
  painting.moveTo({ x: 2, y: 0 });
  painting.pick();
  drag(0, 0);
  expect(edits).toEqual([
    `. . . ${WAYS}`,
    `${WAYS} ${WAYS}`,
    `. ${WAYS} ${WAYS}`,
    `~rock:open:wins=2 ${WAYS} ${WAYS}`,
  ]);
});

test('a fill stops at a gate', () => {
  const { painting, edits, drag } = openPainting('~line ~line ~line:wins=1 ~line @a');
  painting.use('fill');
  painting.take(PATHS['Open path']);
  drag(0, 0);
  expect(edits).toEqual(['~line:open ~line:open ~line:wins=1 ~line @a']);
});

test('an icon that would lead nowhere is neither pasted nor typed', () => {
  const from = openPainting('@b').painting;
  from.copy();
  const { painting, edits } = openPainting('. @a');
  painting.clipboard.value = from.clipboard.value;
  painting.paste();
  expect(painting.board.notice.value).toBe('Not pasted: this pack has no proof or map "b".');
  painting.typing.setSentence('@b');
  expect(painting.board.notice.value).toBe('Not placed: this pack has no proof or map "b"');
  expect(edits).toEqual([]);
});

test('the form changes the icon under the cursor, and refuses what the notation cannot hold', () => {
  const { painting, edits } = openPainting('@a:up+miau ~line @b');
  const { pack } = painting.board.subject.value;
  painting.openForm();
  const icon = painting.inForm.value!;
  const filled = (way, fields) => brushFrom(pack, way, { ...formOf(way), ...fields });
  for (const label of ['a b', 'a:b', 'a+b', 'fiver']) expect(filled(icon, { label })).toMatch('A label has');
  for (const needs of ['', '0', '1.5', '10000', 'x'])
    expect(filled(PATHS.Gate, { needs })).toMatch('whole number');
  painting.saveForm(filled(icon, { to: 'b', state: 'hidden', label: '?', picture: 'KEY' }) as typeof icon);
  expect(edits).toEqual(['@b:up:hidden:label=?:picture=key+miau ~line @b']);
});

test('the painter shows what is hidden apart from what is not, and numbers the icons', () => {
  const { painting } = openPainting('@a:open ~line @b:hidden ~line:open @c ~line:wins=2');
  const sprites = new Preview(painting).frame().scene.sprites.toSorted((a, b) => a.x - b.x);
  expect(sprites).toMatchObject([
    { figure: { way: { state: 'open', label: '1' } } },
    { pose: { opacity: 0.4 } },
    { figure: { way: { state: 'hidden', label: '2' } } },
    { pose: { opacity: 1 } },
    { figure: { way: { state: 'closed', label: '3' } } },
    { pose: { opacity: 0.4 }, plaque: { isShut: true, gate: { needs: 2 } } },
  ]);
});
