import { advanceNamed, Job, type Pass } from "./job.ts";
import type { Node } from "./tree.ts";

/** Runs a job for each key at once, and gives their results in the order of the keys. */
export function all<Key extends string, Value>(keys: readonly Key[], job: (key: Key) => Job<Value>): Job<Value[]> {
  return new Job<Value[]>((node, pass) => {
    const stored = node?.kind === "group" ? node : undefined;
    const results = new Map(stored?.results as [string, Value][] | undefined);
    const unfinished = [...new Set(keys)].filter((key) => !results.has(key));
    const members = advanceMembers(unfinished, new Map(stored?.members), job, pass, results);
    if (members.size > 0) return { node: { kind: "group", members: [...members], results: [...results] } };
    return { value: keys.map((key) => results.get(key) as Value) };
  });
}

/**
 * Runs a changing set of jobs until none is left. `choose` gets the keys that are running and returns those that
 * should be: new ones start, and missing ones are aborted. Members leave their results in records, so the stored
 * node stays as small as the pool.
 */
export function pool(
  choose: (running: string[], pass: Pass) => string[],
  job: (key: string) => Job<unknown>,
): Job<null> {
  return new Job<null>((node, pass) => {
    let members = new Map(node?.kind === "group" ? node.members : []);
    for (let current = pass; ; current = { ...pass, event: undefined }) {
      const keys = choose([...members.keys()], current);
      const dropped = [...members.keys()].some((key) => !keys.includes(key));
      members = advanceMembers(keys, members, job, current, new Map());
      if (members.size === keys.length && !dropped) break;
    }
    return members.size === 0 ? { value: null } : { node: { kind: "group", members: [...members], results: [] } };
  });
}

function advanceMembers<Key extends string, Value>(
  keys: Key[],
  nodes: Map<string, Node>,
  job: (key: Key) => Job<Value>,
  pass: Pass,
  results: Map<string, Value>,
): Map<string, Node> {
  const members = new Map<string, Node>();
  for (const key of keys) {
    const progress = advanceNamed(() => job(key), nodes.get(key), pass);
    if ("node" in progress) members.set(key, progress.node);
    else results.set(key, progress.value);
  }
  return members;
}

/** The nodes of a main job and of the phase `name` that runs beside it. Either may be absent. */
export function splitBeside(node: Node | undefined, name: string): [main: Node | undefined, side: Node | undefined] {
  if (node?.kind === "phase" && node.name === name) return [undefined, node];
  const [main, side] = node?.kind === "group" ? node.members : [];
  return side?.[0] === `beside:${name}` ? [main?.[1], side[1]] : [node, undefined];
}

/** The reverse of `splitBeside`. A main job that runs alone is stored as it is. */
export function joinBeside(main: Node | undefined, side: Node, name: string): Node {
  return main
    ? {
        kind: "group",
        members: [
          ["main", main],
          [`beside:${name}`, side],
        ],
        results: [],
      }
    : side;
}

/** Gives `main`'s result. Meanwhile it runs `side`, a phase called `name`, whenever there is one. */
export function beside<Value>(main: Job<Value>, name: string, side: Job<unknown> | undefined): Job<Value> {
  return new Job<Value>((node, pass) => {
    const [mainNode, sideNode] = splitBeside(node, name);
    const progress = main.advance(mainNode, pass);
    const other = "node" in progress && side?.advance(sideNode, pass);
    return other && "node" in other && "node" in progress
      ? { node: joinBeside(progress.node, other.node, name) }
      : progress;
  });
}
