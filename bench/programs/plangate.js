// Runs test-first tasks with instant workers in the current folder, and prints what that cost this process.
import assert from "node:assert/strict";
import { resumeRun, startRun } from "../../dist/index.js";
import { scriptedAdapter } from "../../dist/testing.js";

const { tasks: size, stopAfter, resume, ...settings } = JSON.parse(process.argv[2]);
const tasks = Array.from({ length: size }, (_, index) => `task-${index}`).map((id) => ({
  id,
  title: `Add ${id}`,
  writes: [`src/${id}.js`, `test/${id}.test.sh`],
  verify: `sh test/${id}.test.sh`,
}));
const adapter = scriptedAdapter({
  roles: {
    test: ({ task }) => ({ files: { [`test/${task}.test.sh`]: `test -f src/${task}.js\n` } }),
    implement: ({ task }) => ({ files: { [`src/${task}.js`]: `module.exports = "${task}";\n` } }),
  },
});
const ask = async (questions) => questions.map(({ id }) => ({ question: id, value: "approve" }));
const stop = new AbortController();
const options = { adapter, ask, signal: stop.signal };

const [startedAt, before] = [performance.now(), process.cpuUsage()];
const plan = { goal: "Build every part", tasks };
const run = resume ? resumeRun(options) : startRun({ plan, checks: [], strategy: "current", ...settings, ...options });
let completed = 0;
const report = await run.on("task-completed", () => ++completed === stopAfter && stop.abort()).outcome;
const [ms, { user, system }] = [performance.now() - startedAt, process.cpuUsage(before)];

assert.equal(report.status, stopAfter ? "cancelled" : "completed", report.reason);
assert(report.tasks.every(({ attempts }) => attempts === 0));
if (!stopAfter && !resume) assert.equal(report.workers.length, 3 * size);
console.log(JSON.stringify({ ms, cpuMs: (user + system) / 1000, megabytes: process.resourceUsage().maxRSS / 1024 }));
