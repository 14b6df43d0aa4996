import { at, type Edges, none } from "./task-graph.ts";

/** Whether `later` waits for `earlier`, in constant time. Undefined if only a search can tell. */
export type Shortcut = (later: number, earlier: number) => boolean | undefined;

/**
 * Spares most searches between nodes that lie far apart. `ranked` has the nodes by depth, and `deepest` has each
 * node's deepest need.
 */
export function shortcutOf(needs: Edges, ranked: Int32Array, deepest: Int32Array): Shortcut {
  const [byForest, byLongestChain] = [throughForest(deepest, ranked), throughLongestChain(needs, ranked, deepest)];
  return (later, earlier) => byForest(later, earlier) ?? byLongestChain(later, earlier);
}

/** For separate chains: the links to deepest needs form a forest, numbered here so that every subtree is a range. */
function throughForest(deepest: Int32Array, ranked: Int32Array): Shortcut {
  const sizes = new Int32Array(ranked.length).fill(1);
  for (const node of ranked.toReversed()) {
    const above = at(deepest, node);
    if (above !== none) sizes[above] = at(sizes, above) + at(sizes, node);
  }
  const starts = new Int32Array(ranked.length);
  const ends = new Int32Array(ranked.length);
  let nextRoot = 0;
  for (const node of ranked) {
    const above = at(deepest, node);
    const start = above === none ? nextRoot : at(ends, above);
    if (above === none) nextRoot += at(sizes, node);
    else ends[above] = start + at(sizes, node);
    starts[node] = start;
    ends[node] = start + 1;
  }
  return (later, earlier) =>
    (at(starts, earlier) < at(starts, later) && at(starts, later) < at(ends, earlier)) || undefined;
}

/**
 * For interwoven chains, each node is placed against the longest. Yes if a node of that chain lies between the two. No
 * if one waits for `later` but not for `earlier`, or if `earlier` waits for one that `later` does not.
 */
function throughLongestChain({ offsets, targets }: Edges, ranked: Int32Array, deepest: Int32Array): Shortcut {
  // Places on the chain rise toward its end.
  const lastAwaited = new Int32Array(ranked.length).fill(none);
  const firstWaiting = new Int32Array(ranked.length).fill(ranked.length);
  let place = ranked.length;
  for (let node = ranked.at(-1) ?? none; node !== none; node = at(deepest, node)) {
    lastAwaited[node] = firstWaiting[node] = --place;
  }
  for (const node of ranked) {
    for (let edge = at(offsets, node); edge < at(offsets, node + 1); edge++) {
      lastAwaited[node] = Math.max(at(lastAwaited, node), at(lastAwaited, at(targets, edge)));
    }
  }
  for (const node of ranked.toReversed()) {
    for (let edge = at(offsets, node); edge < at(offsets, node + 1); edge++) {
      const needed = at(targets, edge);
      firstWaiting[needed] = Math.min(at(firstWaiting, needed), at(firstWaiting, node));
    }
  }
  return (later, earlier) => {
    if (at(lastAwaited, later) >= at(firstWaiting, earlier)) return true;
    const apart =
      at(firstWaiting, later) < at(firstWaiting, earlier) || at(lastAwaited, later) < at(lastAwaited, earlier);
    return apart ? false : undefined;
  };
}
