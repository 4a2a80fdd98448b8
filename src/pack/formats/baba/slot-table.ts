/** One of the kinds of piece that a level can hold. */
export interface Slot {
  /** Such as `object012`. */
  readonly id: string;
  /** Its column in the sheet, plus 256 for each row. */
  readonly position: number;
  /** Undefined for a spare slot. A tile's mostly starts with `text_`. */
  readonly name: string | undefined;
  readonly isTile: boolean;
  /** For a tile, an index of `TILE_TYPES`. */
  readonly type: number;
  /** A column and a row of the level's palette, such as `2,4`. */
  readonly color: string;
  /** Only where the pack has the picture: how its files' names start, and how the slot says that it turns. */
  readonly sprite?: { readonly image: string; readonly tiling: string | undefined };
}

export const TILE_TYPES = ['noun', 'verb', 'property', 'prefix', 'not', 'letter', 'and', 'infix'] as const;

/** From `object000` on: the place in the sheet, the name or a dash, `o` for an object or a tile's type, and the colour. */
const TABLE = `
  1,0 baba o 0,3; 2,0 keke o 2,2; 3,0 rock o 6,2; 4,0 text_grass 0 5,3; 5,0 tile o 1,0; 6,0 text_and 6 0,3;
  7,0 text_hide 2 3,3; 8,0 text_follow 1 5,2; 9,0 text_float 2 1,4; 10,0 text_lonely 3 2,2;
  11,0 lava o 2,3; 0,1 water o 1,3; 1,1 wall o 1,1; 2,1 text_empty 0 0,3; 3,1 text_tile 0 0,1;
  4,1 text_weak 2 1,2; 5,1 text_near 7 0,3; 6,1 cloud o 1,4; 7,1 pillar o 0,1; 8,1 text_fungus 0 6,1;
  9,1 text_baba 0 4,1; 10,1 text_keke 0 2,2; 11,1 text_flag 0 2,4; 0,2 flag o 2,4; 1,2 ice o 1,2;
  2,2 text_shift 2 1,3; 3,2 rose o 2,2; 4,2 text_all 0 0,3; 5,2 text_right 2 1,4; 6,2 text_cloud 0 1,4;
  7,2 text_pillar 0 0,1; 8,2 fungus o 6,1; 9,2 text_rock 0 6,1; 10,2 text_lava 0 2,3; 11,2 text_wall 0 0,1;
  0,3 text_ice 0 1,3; 1,3 text_is 1 0,3; 7,3 text_rose 0 2,2; 3,3 text_more 2 4,1; 4,3 text_safe 2 0,3;
  5,3 text_up 2 1,4; 6,3 star o 2,4; 0,11 text_word 2 0,3; 8,3 text_fruit 0 2,2; 9,3 text_water 0 1,3;
  10,3 text_win 2 2,4; 11,3 text_push 2 6,1; 0,4 text_stop 2 5,1; 1,4 text_move 2 5,3; 2,4 text_best 2 2,4;
  3,4 text_tele 2 1,4; 4,4 hand o 0,3; 5,4 text_left 2 1,4; 6,4 text_star 0 2,4; 7,4 text_red 2 2,2;
  8,4 fruit o 2,2; 9,4 text_melt 2 1,3; 10,4 text_hot 2 2,3; 11,4 text_you 2 4,1; 0,5 text_not 4 2,2;
  1,5 text_sink 2 1,3; 2,5 love o 4,2; 3,5 door o 2,2; 4,5 text_hand 0 0,3; 5,5 text_down 2 1,4;
  6,5 dust o 6,2; 7,5 text_flower 0 3,3; 8,5 text_tree 0 5,2; 10,10 ghost o 4,2; 10,5 text_defeat 2 2,1;
  11,5 skull o 2,1; 0,6 grass o 5,0; 1,6 text_skull 0 2,1; 2,6 text_love 0 4,2; 3,6 text_door 0 2,2;
  4,6 text_text 0 4,1; 5,6 text_sleep 2 1,4; 6,6 text_dust 0 2,4; 7,6 text_blue 2 3,3; 8,6 tree o 5,2;
  9,6 key o 2,4; 10,6 text_key 0 2,4; 11,6 text_open 2 2,4; 0,7 text_shut 2 2,2; 1,7 text_has 1 0,3;
  2,7 box o 6,2; 3,7 text_box 0 6,1; 4,7 belt o 1,1; 5,7 text_make 1 0,3; 6,7 text_fall 2 5,3;
  7,7 flower o 3,3; 8,7 text_fence 0 6,1; 9,7 text_belt 0 1,3; 10,7 me o 3,1; 11,7 text_me 0 3,1;
  2,8 text_swap 2 3,1; 3,8 text_pull 2 6,2; 4,8 text_on 7 0,3; 6,8 moon o 2,4; 11,10 text_ghost 0 4,2;
  8,8 fence o 6,1; 0,9 hedge o 5,1; 1,9 text_hedge 0 5,1; 2,9 text_level 0 4,1; 3,9 text_orb 0 4,1;
  4,9 orb o 4,1; 5,9 text_bonus 2 4,1; 6,9 text_moon 0 2,4; 7,9 text_group 0 3,3; 8,9 text_line 0 0,3;
  9,9 brick o 6,3; 10,9 text_brick 0 6,1; 11,9 text_wonder 2 0,3; 0,10 text_eat 1 2,2;
  1,10 text_statue 0 0,1; 2,10 statue o 0,1; 9,10 text_facing 7 0,3; 8,10 line o 0,3; 7,10 text_fear 1 2,2;
  6,10 text_sad 2 3,2; 0,12 - 2 3,2; 1,12 - 2 3,2; 2,12 - 2 3,2; 3,12 - 2 3,2; 4,12 - 2 3,2; 5,12 - 2 3,2;
  6,12 - 2 3,2; 7,12 - 2 3,2; 8,12 - 2 3,2; 9,12 - 2 3,2; 10,12 - 2 3,2; 11,12 - 2 3,2; 12,12 - 2 3,2;
  0,13 - 2 3,2; 1,13 - 2 3,2; 2,13 - 2 3,2; 3,13 - 2 3,2; 4,13 - 2 3,2; 5,13 - 2 3,2; 6,13 - 2 3,2;
  7,13 - 2 3,2; 8,13 - 2 3,2; 9,13 - 2 3,2; 10,13 - 2 3,2; 11,13 - 2 3,2; 12,13 - 2 3,2; 13,13 - 2 3,2;
  14,13 - 2 3,2; 15,13 - 2 3,2; 16,13 - 2 3,2; 5,10 cursor o 4,2; 0,14 - 2 3,2; 1,14 - 2 3,2; 2,14 - 2 3,2;
  3,14 - 2 3,2; 4,14 - 2 3,2`;

/** The slots of a level that redefines none. */
export const USUAL_SLOTS: readonly Slot[] = TABLE.split(';').map((entry, index) => {
  const [sheet, name, type, color] = entry.trim().split(' ');
  const [column, row] = sheet.split(',').map(Number);
  return {
    id: `object${String(index).padStart(3, '0')}`,
    position: column + 256 * row,
    name: name === '-' ? undefined : name,
    isTile: type !== 'o',
    type: type === 'o' ? 0 : Number(type),
    color,
  };
});
