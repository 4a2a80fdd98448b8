import { scramble, TEXT_NOUN, TRAITS, type Geometry, type SearchBoard } from '../engine/search/index.ts';

const { CARRIES_TILES, CONTROL, DEFEAT, FLOAT, PUSH, SINK, SPECIAL_ENTRY, STOP } = TRAITS;

export const UNREACHABLE = 255;

const NO_TILE = 1;
const NO_PUSHER = 2;
const SOLID = NO_TILE | NO_PUSHER;

/** How many pushes take a tile from one cell to another, among fixed obstacles. It only guides the search. */
export class PushDistances {
  /** By target cell, then by starting cell. Each is made when first needed. */
  private readonly tables: (Uint8Array | null)[];
  private readonly obstacles: Uint8Array;
  private readonly needsPusher: boolean;
  private readonly owner: DistanceCache;

  constructor(owner: DistanceCache, obstacles: Uint8Array, needsPusher: boolean) {
    this.owner = owner;
    this.obstacles = obstacles;
    this.needsPusher = needsPusher;
    this.tables = Array.from(obstacles, () => null);
  }

  between(from: number, to: number): number {
    if (from === to) return 0;
    if (to < 0 || to >= this.obstacles.length || (this.obstacles[to] & NO_TILE) !== 0) return UNREACHABLE;
    return (this.tables[to] ??= this.measure(to))[from];
  }

  private measure(target: number): Uint8Array {
    const { obstacles } = this;
    const { offsets, isEdge } = this.owner.geometry;
    this.owner.bytes += obstacles.length + 200;
    const table = new Uint8Array(obstacles.length).fill(UNREACHABLE);
    table[target] = 0;
    const queue = [target];
    for (const cell of queue) {
      for (let heading = 0; heading < 4 && table[cell] < UNREACHABLE - 1; heading++) {
        const from = cell - offsets[heading];
        if (isEdge[from] === 1 || table[from] !== UNREACHABLE) continue;
        if (this.needsPusher && (obstacles[from - offsets[heading]] & NO_PUSHER) !== 0) continue;
        table[from] = table[cell] + 1;
        if ((obstacles[from] & NO_TILE) === 0) queue.push(from);
      }
    }
    return table;
  }
}

/** Many sets of rules leave the same obstacles, and share their distances. */
export class DistanceCache {
  readonly geometry: Geometry;
  bytes = 0;
  private readonly byObstacles = new Map<number, PushDistances>();

  private readonly mostBytes: number;

  constructor(geometry: Geometry, mostBytes: number) {
    this.geometry = geometry;
    this.mostBytes = mostBytes;
  }

  /** Returns whether it had grown too large. */
  trim(): boolean {
    if (this.bytes < this.mostBytes) return false;
    this.byObstacles.clear();
    this.bytes = 0;
    return true;
  }

  for({ rules, oldest }: SearchBoard): PushDistances {
    const obstacles = this.geometry.isEdge.map((isEdge) => isEdge * SOLID);
    const needsPusher = !rules.gives(CARRIES_TILES);
    let hash = Number(needsPusher);
    oldest.forEach((first, noun) => {
      if (rules.must(noun, PUSH)) return;
      const meetsTiles = rules.must(noun, FLOAT) === rules.must(TEXT_NOUN, FLOAT);
      const isWall = rules.must(noun, STOP) && !rules.must(noun, CONTROL) && !rules.must(noun, SPECIAL_ENTRY);
      const drowns = rules.must(noun, SINK) && meetsTiles;
      const kills = rules.must(noun, DEFEAT) && meetsTiles;
      const obstacle = isWall || drowns ? SOLID : kills ? NO_PUSHER : 0;
      for (let thing = obstacle ? first : null; thing; thing = thing.younger) {
        obstacles[thing.cell] |= obstacle;
        hash = (hash + scramble(thing.cell * 4 + obstacle)) | 0;
      }
    });
    let distances = this.byObstacles.get(hash);
    if (!distances) {
      distances = new PushDistances(this, obstacles, needsPusher);
      this.byObstacles.set(hash, distances);
      this.bytes += obstacles.length * 9;
    }
    return distances;
  }
}
