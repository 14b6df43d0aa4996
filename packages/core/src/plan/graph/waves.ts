import type { Task } from "../plan.ts";
import type { Claims } from "./claims.ts";
import { at, type TaskGraph } from "./task-graph.ts";

/** Puts each task in the first wave after its dependencies and after the earlier writers of its paths. */
export function packWaves(tasks: Task[], graph: TaskGraph, ranked: Int32Array, { byTask }: Claims): string[][] {
  const { offsets, targets } = graph.needs;
  const waveOf = new Int32Array(graph.size);
  /** For each wave, the first from there on that is not kept for a task that runs alone. */
  const nextShared: number[] = [];
  let count = 0;
  for (const node of ranked) {
    let after = -1;
    for (let edge = at(offsets, node); edge < at(offsets, node + 1); edge++) {
      after = Math.max(after, at(waveOf, at(targets, edge)));
    }
    const claims = byTask[node];
    if (!claims) waveOf[node] = after;
    else if (claims.length === 0) waveOf[node] = count++;
    else {
      for (const claim of claims) {
        after = Math.max(after, claim.wave, claim.innerWave);
        for (const wider of claim.within) after = Math.max(after, wider.wave);
      }
      const wave = nextShared[after + 1] ?? count++;
      while (nextShared.length <= wave) nextShared.push(wave);
      for (const claim of claims) {
        claim.wave = wave;
        for (const wider of claim.within) wider.innerWave = Math.max(wider.innerWave, wave);
      }
      waveOf[node] = wave;
    }
  }

  const waves: string[][] = new Array(count).fill(undefined);
  tasks.forEach(({ id }, index) => {
    if (byTask[index] && !waves[at(waveOf, index)]?.push(id)) waves[at(waveOf, index)] = [id];
  });
  return waves;
}
