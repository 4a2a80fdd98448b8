import type { Sprite } from './types.ts';

/** `spread` is how far the top and the bottom of a stack lie from the cell's centre, along the diagonal. */
const FAN = { scale: 0.78, spread: 0.125 };
/** A covered word must still be read. */
const FAN_OVER_TILE = { scale: 0.62, spread: 0.21 };
/** A tile or a block of terrain leaves room round it for the terrain that it lies on. */
const ON_TERRAIN = { tile: 0.86, terrain: 0.74 };
const PEEP = { offset: 0.33, scale: 0.72 };

/** A floor that is YOU or floats has left the ground, and is drawn like any other object. */
export function liesFlat({ figure, you, pose }: Sprite): boolean {
  if (you || pose.lift > 0) return false;
  if (figure.kind === 'terrain') return !figure.isLoose;
  return figure.kind === 'glyph' ? figure.floor : figure.kind === 'way';
}

/** Spreads what shares a cell like a hand of cards. Floors make stacks only with each other, and so do icons. */
function fanOut(sprites: Sprite[], width: number, cells: number): void {
  const stacks = new Map<number, number[]>();
  // For each place, one more than the index of its lowest sprite. Most never get a second.
  const lowest = new Int32Array(3 * cells);
  sprites.forEach((sprite, index) => {
    const { figure } = sprite;
    if (sprite.hidden || (figure.kind === 'way' && figure.way.shape !== 'plate') || isGround(sprite)) return;
    const place = (sprite.y * width + sprite.x) * 3 + (figure.kind === 'way' ? 2 : Number(liesFlat(sprite)));
    if (lowest[place] === 0) lowest[place] = index + 1;
    else if (stacks.has(place)) stacks.get(place)!.push(index);
    else stacks.set(place, [lowest[place] - 1, index]);
  });
  for (const stack of stacks.values()) {
    const coversTile = stack.slice(0, -1).some((index) => sprites[index].figure.kind === 'tile');
    const { scale, spread } = coversTile ? FAN_OVER_TILE : FAN;
    stack.forEach((index, height) => {
      const sprite = sprites[index];
      const offset = spread * ((2 * height) / (stack.length - 1) - 1);
      sprites[index] = {
        ...sprite,
        pose: { ...sprite.pose, x: sprite.x + offset, y: sprite.y + offset, scale },
        stackSize: height === stack.length - 1 && !liesFlat(sprite) ? stack.length : 0,
      };
    });
  }
}

function isGround(sprite: Sprite): boolean {
  return sprite.figure.kind === 'terrain' && liesFlat(sprite);
}

/** A tile or a block of terrain is square, and would hide all that lies flat under it. */
function uncover(sprites: Sprite[], width: number, cells: number): void {
  const [tiled, grounded] = [new Uint8Array(cells), new Uint8Array(cells)];
  for (const sprite of sprites) {
    if (sprite.hidden) continue;
    if (sprite.figure.kind === 'tile') tiled[sprite.y * width + sprite.x] = 1;
    else if (isGround(sprite)) grounded[sprite.y * width + sprite.x] = 1;
  }
  sprites.forEach((sprite, index) => {
    const { x, y, figure, pose } = sprite;
    const isBlock = figure.kind === 'tile' || (figure.kind === 'terrain' && figure.isLoose);
    if (isBlock && grounded[y * width + x] && pose.scale === 1)
      sprites[index] = { ...sprite, pose: { ...pose, scale: ON_TERRAIN[figure.kind] } };
    else if (tiled[y * width + x] && figure.kind === 'glyph' && liesFlat(sprite))
      sprites[index] = {
        ...sprite,
        peeps: true,
        pose: { ...pose, x: pose.x - PEEP.offset, y: y + PEEP.offset, scale: PEEP.scale },
      };
  });
}

/** Poses what shares a cell so that each can be seen. The list is changed in place. */
export function arrangeStacks(sprites: Sprite[], width: number, cells: number): Sprite[] {
  fanOut(sprites, width, cells);
  uncover(sprites, width, cells);
  return sprites;
}
