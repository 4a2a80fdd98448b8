/** A light colour of this hue, in radians. Whole numbers fall all round the circle. */
function pastel(hue: number): string {
  const channels = [0, 1, 2].map((third) => Math.round(198 + 56 * Math.cos(hue - (third * 2 * Math.PI) / 3)));
  return `#${channels.map((channel) => channel.toString(16)).join('')}`;
}

export function nameHash(name: string): number {
  let hash = 0;
  for (let index = 0; index < name.length; index++) hash = (hash * 31 + name.charCodeAt(index)) % 65_521;
  return hash;
}

/** The colour of a noun or word that declares none. It comes from the name, so it is the same in every pack. */
export function nameColor(name: string): string {
  return pastel(nameHash(name));
}

/** `#rgb` or `#rrggbb` as the latter, in lower case. */
export function fullColor(color: string): string {
  return (color.length === 4 ? color.replace(/\w/g, '$&$&') : color).toLowerCase();
}

/** The red, green and blue of `#rrggbb`. */
export function channels(color: string): number[] {
  return [1, 3, 5].map((at) => parseInt(color.slice(at, at + 2), 16));
}
