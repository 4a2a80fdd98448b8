import { mix } from '../dice.ts';

const FAMILIES = {
  phrase: 1,
  haul: 2,
  park: 3,
  shove: 4,
  visit: 5,
  enter: 6,
  ram: 7,
  aim: 8,
  cargo: 9,
  wait: 10,
  tour: 11,
  fidget: 12,
  follow: 13,
};

/** Names what an errand is for, so that its like is known in other positions. */
export function purposeOf(family: keyof typeof FAMILIES, a = 0, b = 0): number {
  return mix(mix(FAMILIES[family], a), b);
}
