import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { layers, readSources, violations } from "./layers.ts";

const sourcesOf = (name: string) => readSources(fileURLToPath(new URL(`../packages/${name}/src`, import.meta.url)));

test.each(Object.entries(layers))("%s imports only from lower layers", (name, order) => {
  const sources = sourcesOf(name);
  expect(violations(order, sources)).toEqual([]);
  const folders = Object.keys(sources).flatMap((path) => (path.includes("/") ? path.split("/", 1) : []));
  expect([...new Set(folders)].sort()).toEqual(order.split(" ").sort());
});

test.each([
  ["kernel/job.ts", 'import type { Queue } from "../queue/queue.ts";', "queue/queue.ts"],
  ["base/data.ts", 'export { gate } from "../session/gate.ts";', "session/gate.ts"],
  ["plan/plan.ts", 'type Job = import("../kernel/job.ts").Job<null>;', "kernel/job.ts"],
  ["session/gate.ts", 'const all = () => import("../index.ts");', "index.ts"],
  [
    "workflows/steps/steps-record.ts",
    'import { taskWorkflow } from "../tasks/task-workflow.ts";',
    "workflows/tasks/task-workflow.ts",
  ],
  ["workflows/steps/steps-record.ts", 'import { builtInWorkflow } from "../index.ts";', "workflows/index.ts"],
])("a violation planted in %s is found: %s", (path, line, target) => {
  expect(violations(layers.core, { [path]: sourcesOf("core")[path] + line })).toEqual([`${path} imports ${target}`]);
});
