import { expect, test } from 'vitest';
import { fitView } from '../../render/view.ts';
import { openPainting } from '../testing/paintings.ts';
import { boardKeyAction, hotkeyAction, releaseBoardKey } from './keys.ts';
import { Preview } from './preview.ts';
import { Viewport } from './viewport.ts';

function openKeyboard(rows: string) {
  const { painting, edits } = openPainting(rows);
  const viewport = new Viewport();
  /** Each is a key's name, perhaps after `Shift+` or `Ctrl+`. */
  const press = (...keys: string[]) => {
    for (const name of keys) {
      const key = name.replace(/^(Shift|Ctrl)\+/, '');
      const event = { key, shiftKey: name.startsWith('Shift'), ctrlKey: name.startsWith('Ctrl') };
      (boardKeyAction(event, painting, viewport) ??
        hotkeyAction(key, event, painting, viewport, () => {}))!();
      releaseBoardKey(key, painting);
    }
  };
  return { painting, viewport, edits, press };
}

test('the pen takes one press, and a line two, unless Escape gives it up', () => {
  const { edits, press } = openKeyboard('. . . .');
  press(' ', 'L', 'End', ' ', 'Home', 'Escape', 'End', ' ', 'ArrowLeft', 'Enter');
  expect(edits).toEqual(['wall . . .', 'wall . wall wall']);
});

test('Shift and arrows select, and what is cut can be pasted', () => {
  const { edits, press } = openKeyboard('rock key / . .');
  press('Shift+ArrowRight', 'Ctrl+X', 'Escape', 'ArrowDown', 'Ctrl+V');
  expect(edits).toEqual(['. . / . .', '. . / rock key']);
});

test('Escape is left to the page when there is nothing to give up', () => {
  const { painting, viewport } = openKeyboard('.');
  expect(boardKeyAction({ key: 'Escape' }, painting, viewport)).toBeUndefined();
});

test('zooming out as far as the whole board lets the camera go', () => {
  const { painting, viewport, press } = openKeyboard('. '.repeat(40));
  const { scene } = new Preview(painting).frame();
  const fit = fitView(scene, 400, 400, 1);
  viewport.layOut(scene, fit);
  press('+');
  expect(viewport.layOut(scene, fit).cell).toBeGreaterThan(fit.cell);
  press('-');
  expect([viewport.layOut(scene, fit), viewport.camera.value]).toEqual([fit, null]);
});
