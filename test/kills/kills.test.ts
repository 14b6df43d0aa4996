import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import fc from "fast-check";
import { afterAll, beforeAll, test } from "vitest";
import { bundle } from "../../packages/runtime/src/process/test-support.ts";
import { places, trial } from "./trial.ts";

const isSoak = process.env.MODE === "soak";
const seed = Number(process.env.SEED ?? 1);
const [killsForEachPlace, killsForEachSession] = isSoak ? [50, 10] : [3, 3];
const total = { sessions: 0, kills: 0, repairs: 0 };

/** The fewer kills a session gets, the further apart they lie, so that they reach all of it. */
const moments = Object.entries({ steps: 150, programs: 400, moves: 40 }).map(([counts, span]) =>
  fc.record({
    counts: fc.constant(counts),
    at: fc.integer({ min: 1, max: Math.ceil(span / killsForEachSession) }),
    delayMs: fc.nat(6),
    family: fc.boolean(),
  }),
);

let runner: string;
beforeAll(async () => {
  const folder = mkdtempSync(join(tmpdir(), "plangate-test-"));
  runner = await bundle(new URL("runner.ts", import.meta.url), folder);
  return () => rmSync(folder, { recursive: true });
});

afterAll(() => {
  if (isSoak) console.log(`Seed ${seed}: ${total.kills} kills in ${total.sessions} sessions, ${total.repairs} repairs`);
});

test.for(isSoak ? places : (["worktree", "no git"] as const))(
  `${killsForEachPlace} kills at random moments change nothing of the end state: %s`,
  { timeout: killsForEachPlace * 60_000 },
  async (place) => {
    for (let left = killsForEachPlace; left > 0; ) {
      const numRuns = Math.min(left, killsForEachSession);
      const kills = fc.sample(fc.oneof(...moments), { seed: seed * 1000 + total.sessions++, numRuns, unbiased: true });
      const tally = await trial(runner, place, kills);
      left -= tally.kills;
      total.kills += tally.kills;
      total.repairs += tally.repairs;
    }
  },
);
