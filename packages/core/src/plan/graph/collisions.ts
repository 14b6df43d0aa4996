import { quote } from "../../base/suggest.ts";
import type { Finding } from "../findings.ts";
import type { Task } from "../plan.ts";
import type { Claim } from "./claims.ts";
import type { Precedence } from "./precedence.ts";
import { at } from "./task-graph.ts";

/**
 * One finding for each path that two unordered tasks write. Where a folder or glob overlaps a narrower path, the
 * finding is the wider one's, so that the findings grow with the plan and not with its pairs.
 */
export function findCollisions(tasks: Task[], claims: Claim[], precedence: Precedence): Finding[] {
  const innerWriters = new Map<Claim, Set<number>>();
  for (const { within, writers } of claims) {
    for (const wider of within) {
      const inner = innerWriters.get(wider) ?? new Set();
      for (const writer of writers) inner.add(writer);
      innerWriters.set(wider, inner);
    }
  }

  const idOf = (node: number): string => (tasks[node] as Task).id;
  const findings: Finding[] = [];
  for (const claim of claims) {
    const inner = innerWriters.get(claim);
    if (!inner && claim.writers.length < 2) continue;
    for (const writer of inner ? claim.writers : []) inner?.delete(writer);
    const others = [...(inner ?? [])].sort(
      (first, second) => at(precedence.ranks, first) - at(precedence.ranks, second),
    );
    const pair = unorderedPair(claim.writers, others, precedence);
    if (!pair) continue;
    const writers = Int32Array.from(claim.writers.concat(others)).sort();
    const [first, second] = pair.sort((left, right) => left - right).map((node) => quote(idOf(node)));
    const place = `${inner ? "may both write in" : "both write"} ${quote(claim.path)}`;
    const total = writers.length > 2 ? ` (${writers.length} tasks do)` : "";
    findings.push({
      code: "write-collision",
      severity: "low",
      message: `Tasks ${first} and ${second} ${place}${total}, and neither waits for the other. They will take turns; add a dependency if the order matters.`,
      tasks: Array.from(writers, idOf),
    });
  }
  return findings;
}

/**
 * Both lists are in rank order. Nothing is unordered if each owner waits for the one before, and each of the others
 * lies between its two neighbours among the owners, so only those links are looked up.
 */
function unorderedPair(owners: number[], others: number[], precedence: Precedence): number[] | undefined {
  const { ranks, notAwaited, notWaiting } = precedence;
  let taken = 0;
  let previous: number | undefined;
  for (const owner of [...owners, undefined]) {
    const start = taken;
    const rank = owner === undefined ? ranks.length : at(ranks, owner);
    while (taken < others.length && at(ranks, others[taken] as number) < rank) taken++;
    const between = others.slice(start, taken);
    if (previous !== undefined) {
      const stray = notWaiting(previous, between);
      if (stray !== undefined) return [previous, stray];
      between.push(previous);
    }
    if (owner !== undefined) {
      const stray = notAwaited(owner, between);
      if (stray !== undefined) return [owner, stray];
    }
    previous = owner;
  }
  return undefined;
}
