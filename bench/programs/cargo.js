// Runs two tasks that each add a line to a crate, and prints what the first two runs of `cargo test` compiled.
import assert from "node:assert/strict";
import { appendFileSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { startRun } from "../../dist/index.js";
import { scriptedAdapter } from "../../dist/testing.js";

const log = join(process.env.HOME, "cargo.log");
const verify = `echo RUN >> ${log}; cargo test 2>> ${log}`;
const task = (id, dependsOn) => ({ id, title: id, dependsOn, approach: "direct", writes: ["src/lib.rs"], verify });
const act = ({ cwd, task }) => appendFileSync(join(cwd, "src/lib.rs"), `pub const ${task.toUpperCase()}: u8 = 1;\n`);
const times = [];
let startedAt;

const report = await startRun({
  plan: { goal: "Add constants", tasks: [task("a", []), task("b", ["a"])] },
  adapter: scriptedAdapter({ roles: { implement: { act } } }),
  ask: async (questions) => questions.map(({ id }) => ({ question: id, value: "approve" })),
  checks: [],
  concurrency: 1,
})
  .on("command-started", () => {
    startedAt = performance.now();
  })
  .on("command-ended", () => times.push(performance.now() - startedAt)).outcome;

assert.equal(report.status, "completed", report.reason);
const runs = readFileSync(log, "utf8").split("RUN\n").slice(1);
const measured = runs.map((text, index) => ({ compiled: text.match(/(?<=Compiling )\w+/g) ?? [], ms: times[index] }));
console.log(JSON.stringify(measured.slice(0, 2)));
