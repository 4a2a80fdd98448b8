// The boards of the nine facing tests, shared by the scene's tests and the browser's.

export const PALETTE = {
  MIAU: '🐈',
  FENN: '🦊',
  DOG: '🐕',
  SHIP: { glyph: '🚀', faces: 'right' },
} as const;

export const BOARDS = {
  open: `
    MIAU IS   YOU .  .
    .    .    .   .  .
    .    miau .   .  .
    .    .    .   .  .`,

  pushed: `
    ROCK IS   YOU
    MIAU IS   PUSH
    rock miau .`,

  pushBlocked: `
    ROCK IS   YOU  MIAU IS PUSH
    WALL IS   STOP .    .  .
    rock miau wall .    .  .`,

  stepBlocked: `
    MIAU IS   YOU  WALL IS STOP
    .    miau wall .    .  .
    .    .    .    .    .  .
    .    wall .    .    .  .`,

  // The rock is hidden so that it does not cover the cat that walks back onto it.
  pushedRightWalksLeft: `
    ROCK IS   YOU  AND  HIDE
    MIAU IS   PUSH AND  MOVE
    WALL IS   STOP .    .
    rock miau .    wall .`,

  pushedLeftWalksRight: `
    ROCK IS   YOU  AND  HIDE
    MIAU IS   PUSH AND  MOVE
    WALL IS   STOP .    .
    .    wall .    miau rock`,

  // The cat and the rock trade identities every turn.
  transformed: `
    MIAU IS   YOU  .
    MIAU IS   ROCK .
    ROCK IS   MIAU .
    miau .    .    .`,

  others: `
    SHIP  IS YOU   . .
    DOG   IS YOU   . .
    FENN  IS YOU   . .
    .     .  ship  . .
    .     .  dog   . .
    .     .  fenn  . .`,

  twoCats: `
    MIAU IS   YOU   WATER IS SINK
    WALL IS   STOP  .     .  .
    .    miau wall  .     .  .
    .    miau .     water .  .`,
};
