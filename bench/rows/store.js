import { mkdtempSync } from "node:fs";
import { join } from "node:path";
import { fileStore } from "../../dist/index.js";
import { atMost, race, time } from "../measure.js";
import { makeTasks, testFirst } from "../plans.js";
import { simulatedRun } from "../simulated-run.js";

export default async function* store(folder) {
  const openStore = () => fileStore(mkdtempSync(join(folder, "state-")));
  const [small, large] = [100, 1000].map((size) =>
    simulatedRun(makeTasks(size, "3 edges each", testFirst), openStore, "off"),
  );
  await small.run();
  const [before, long, after] = await race([small, large, small], { warmUps: 0, rounds: 1 });
  const [smallStep, largeStep] = [(before + after) / 2 / small.steps, long / large.steps];
  yield {
    work: "A stored step on disk, with fsync, 1,000 tasks",
    ours: time(largeStep),
    beside: `100 tasks ${time(smallStep)}`,
    ...atMost(largeStep / smallStep, 2),
  };
}
