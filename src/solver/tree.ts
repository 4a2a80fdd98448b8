import type { Allowance } from './budget.ts';
import { IntList } from './int-list.ts';

export const NO_NODE = -1;

// A node is a run of integers, named by the index of its first. The first three are its position's key.
export const PARENT = 3;
/** The action that leads here from the parent. */
export const ACTION = 4;
/** Where its position is stored, or NO_NODE. Most nodes are never expanded, and so never need one. */
export const POSITION = 5;
/** The next node in whichever queue holds it. */
const NEXT = 6;
/** Two fields for the strategy that is searching. */
export const FIRST_NOTE = 7;
export const SECOND_NOTE = 8;
const NODE_SIZE = 9;

const FIRST_SLOTS = 1 << 10;

/** Every position met, with the way to it. A 96-bit key stands for a position: see docs/solver.md. */
export class Tree {
  private readonly nodes: IntList;
  /** Open addressing. A slot holds a node plus one. */
  private slots = new Int32Array(FIRST_SLOTS);
  private readonly memory: Allowance;

  constructor(memory: Allowance) {
    this.memory = memory;
    this.nodes = new IntList(memory);
  }

  /** Keeps the memory for the next search. */
  clear(): void {
    this.nodes.length = 0;
    this.slots.fill(0);
  }

  get(node: number, field: number): number {
    return this.nodes.get(node + field);
  }

  set(node: number, field: number, value: number): void {
    this.nodes.set(node + field, value);
  }

  /** The latest node with this key, or NO_NODE. */
  find(key: Int32Array): number {
    return this.slots[this.slotOf(key[0], key[1], key[2])] - 1;
  }

  /** It takes the place of any earlier node with this key. */
  add(key: Int32Array, parent: number, action: number): number {
    const { nodes } = this;
    if (nodes.length > this.slots.length * NODE_SIZE * 0.6) this.growTable();
    const node = nodes.extend(NODE_SIZE);
    for (let lane = 0; lane < 3; lane++) nodes.set(node + lane, key[lane]);
    nodes.set(node + PARENT, parent);
    nodes.set(node + ACTION, action);
    nodes.set(node + POSITION, NO_NODE);
    nodes.set(node + NEXT, NO_NODE);
    this.slots[this.slotOf(key[0], key[1], key[2])] = node + 1;
    return node;
  }

  isReplaced(node: number): boolean {
    return this.slots[this.slotOfNode(node)] !== node + 1;
  }

  private slotOfNode(node: number): number {
    return this.slotOf(this.nodes.get(node), this.nodes.get(node + 1), this.nodes.get(node + 2));
  }

  private slotOf(first: number, second: number, third: number): number {
    const { nodes, slots } = this;
    const mask = slots.length - 1;
    for (let slot = first & mask; ; slot = (slot + 1) & mask) {
      const node = slots[slot] - 1;
      if (node === NO_NODE) return slot;
      if (nodes.get(node) === first && nodes.get(node + 1) === second && nodes.get(node + 2) === third)
        return slot;
    }
  }

  private growTable(): void {
    // The old table is not given back: the collector may keep it for a while.
    this.memory.reserve(this.slots.byteLength * 2);
    this.slots = new Int32Array(this.slots.length * 2);
    for (let node = 0; node < this.nodes.length; node += NODE_SIZE)
      this.slots[this.slotOfNode(node)] = node + 1;
  }
}

/** Nodes by a small whole priority, lowest first and then oldest first. They are linked through NEXT. */
export class NodeQueue {
  /** No node has a lower priority. After `take`, it is the priority of the node taken. */
  lowest = 0;
  size = 0;
  private readonly firsts: number[] = [];
  private readonly lasts: number[] = [];

  put(tree: Tree, node: number, priority: number): void {
    while (this.firsts.length <= priority) {
      this.firsts.push(NO_NODE);
      this.lasts.push(NO_NODE);
    }
    if (this.firsts[priority] === NO_NODE) this.firsts[priority] = node;
    else tree.set(this.lasts[priority], NEXT, node);
    this.lasts[priority] = node;
    if (this.size++ === 0 || priority < this.lowest) this.lowest = priority;
  }

  /** The queue must not be empty. */
  take(tree: Tree): number {
    while (this.firsts[this.lowest] === NO_NODE) this.lowest++;
    const node = this.firsts[this.lowest];
    this.firsts[this.lowest] = tree.get(node, NEXT);
    this.size--;
    return node;
  }
}
