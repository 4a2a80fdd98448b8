/** From 0 to 1. It is always the same for the same numbers, so a picture is too. */
export function scatter(a: number, b: number): number {
  const wave = Math.sin(a * 127.1 + b * 311.7) * 43758.5453;
  return wave - Math.floor(wave);
}
