import { type Shortcut, shortcutOf } from "./shortcuts.ts";
import { at, type Edges, none, type TaskGraph } from "./task-graph.ts";

/** Which nodes of an acyclic graph wait for which, without a table of all pairs. */
export interface Precedence {
  /** Every node, by the length of the longest chain that it waits for, then in plan order. */
  ranked: Int32Array;
  /** Each node's place in `ranked`. */
  ranks: Int32Array;
  /** One of `earlier` that `node` does not wait for, if there is any. */
  notAwaited(node: number, earlier: number[]): number | undefined;
  /** One of `later` that does not wait for `node`, if there is any. */
  notWaiting(node: number, later: number[]): number | undefined;
}

export function precedenceOf({ size, needs }: TaskGraph, sorted: Int32Array): Precedence {
  const { depths, deepest } = measure(needs, sorted);
  const ranks = ranksBy(depths);
  const ranked = new Int32Array(size);
  for (let node = 0; node < size; node++) ranked[at(ranks, node)] = node;

  let shortcut: Shortcut | undefined;
  let neededBy: Edges | undefined;
  const seen = new Int32Array(size);
  let search = 0;

  /** One search for all the goals. `direction` is 1 toward greater depths, and it goes no further than they lie. */
  function unreached(from: number, goals: number[], direction: 1 | -1): number | undefined {
    const open = new Set<number>();
    let furthest = -size;
    for (const goal of goals) {
      if (depths[goal] === depths[from]) return goal;
      shortcut ??= shortcutOf(needs, ranked, deepest);
      const known = direction === 1 ? shortcut(goal, from) : shortcut(from, goal);
      if (known === false) return goal;
      if (known) continue;
      open.add(goal);
      furthest = Math.max(furthest, at(depths, goal) * direction);
    }
    if (open.size === 0) return undefined;
    if (direction === 1) neededBy ??= reverse(needs);
    const { offsets, targets } = (direction === 1 && neededBy) || needs;
    const stack = [from];
    search++;
    for (let node = stack.pop(); node !== undefined; node = stack.pop()) {
      for (let edge = at(offsets, node); edge < at(offsets, node + 1); edge++) {
        const next = at(targets, edge);
        if (seen[next] === search) continue;
        seen[next] = search;
        if (open.delete(next) && open.size === 0) return undefined;
        if (at(depths, next) * direction < furthest) stack.push(next);
      }
    }
    return open.values().next().value;
  }

  return {
    ranked,
    ranks,
    notAwaited: (node, earlier) => unreached(node, earlier, -1),
    notWaiting: (node, later) => unreached(node, later, 1),
  };
}

/** For each node, the length of the longest chain that it waits for, and the next node on that chain. */
function measure({ offsets, targets }: Edges, sorted: Int32Array): { depths: Int32Array; deepest: Int32Array } {
  const depths = new Int32Array(sorted.length);
  const deepest = new Int32Array(sorted.length).fill(none);
  for (const node of sorted) {
    for (let edge = at(offsets, node); edge < at(offsets, node + 1); edge++) {
      const needed = at(targets, edge);
      if (at(depths, needed) < at(depths, node)) continue;
      depths[node] = at(depths, needed) + 1;
      deepest[node] = needed;
    }
  }
  return { depths, deepest };
}

/** Where each key's group starts when `keys` are sorted. Every key is less than `limit`. */
function offsetsOf(keys: Int32Array, limit: number): Int32Array {
  const offsets = new Int32Array(limit + 1);
  for (const key of keys) offsets[key + 1] = at(offsets, key + 1) + 1;
  for (let key = 0; key < limit; key++) offsets[key + 1] = at(offsets, key + 1) + at(offsets, key);
  return offsets;
}

/** The place of each item after a stable counting sort. */
function ranksBy(keys: Int32Array, limit = keys.length): Int32Array {
  const next = offsetsOf(keys, limit);
  return keys.map((key) => (next[key] as number)++);
}

function reverse({ offsets, targets }: Edges): Edges {
  const size = offsets.length - 1;
  const used = targets.subarray(0, offsets[size]);
  const places = ranksBy(used, size);
  const sources = new Int32Array(used.length);
  for (let node = 0; node < size; node++) {
    for (let edge = at(offsets, node); edge < at(offsets, node + 1); edge++) sources[at(places, edge)] = node;
  }
  return { offsets: offsetsOf(used, size), targets: sources };
}
