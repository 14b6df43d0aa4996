import { expect, test } from "vitest";
import { parseYaml } from "../../formats/parse-yaml.ts";
import { appendFeatures, endFeature, type Queue, queueRevision } from "../../index.ts";
import { changeFeature, queueDefaults } from "../queue.ts";
import { logPath, queuePath } from "../queue-store.ts";
import { queueOf } from "../test-support.ts";
import { memoryFiles } from "./project-files.ts";
import { queueStore } from "./queue-file.ts";

const sample = `# Our plans
version: 1
owner: platform # ours
updated_at: "2020-01-01T00:00:00Z"
features:
  # The first
  - id: F001
    title: "Log in"
    status: completed
    mood: calm
    metric_summary:
      cost: telemetry_unavailable
      duration_ms: 1200
  - id: F002
    title: 1.10
    status: Pending
    gate: auto # for now
    dependencies: [F001]
`;
const log = {
  id: "one",
  type: "feature_queue_update",
  ref: "F002",
  status: "completed",
  summary: "Paused",
  trigger: "user",
};

function open(queue?: string, others: Record<string, string> = {}) {
  const files: Record<string, string> = { ...(queue && { [queuePath]: queue }), ...others };
  const store = queueStore(memoryFiles(files), () => 0);
  const read = () => store.readQueue({}) as Promise<Queue>;
  async function edit(change: (queue: Queue) => Queue) {
    const before = await read();
    const queue = change(before);
    expect(await store.writeQueue({ queue, revision: queueRevision(before), log })).toBe(true);
    expect(queueRevision(await read())).toBe(queueRevision(queue));
  }
  return { files, store, read, edit, data: (path: string) => parseYaml(files[path] ?? "", path).value };
}
const pause = (queue: Queue) => changeFeature(queue, "F002", { gate: "confirm" });

test("a sparse file reads with its defaults and other words for statuses", async () => {
  const common = { gate: "auto", decomposeMode: "upfront", milestones: [] };
  expect(await open(sample).read()).toStrictEqual({
    current: null,
    defaults: queueDefaults,
    features: [
      {
        ...common,
        id: "F001",
        title: "Log in",
        priority: 10,
        status: "done",
        dependsOn: [],
        metrics: { durationMs: 1200 },
      },
      { ...common, id: "F002", title: "1.10", priority: 20, status: "queued", dependsOn: ["F001"] },
    ],
  });
  expect(await open().read()).toBeNull();
});

test("a rewrite changes only what differs, and the time", async () => {
  const { files, edit } = open(sample);
  await edit(pause);
  const expected = sample
    .replace("gate: auto", "gate: confirm")
    .replace("2020-01-01T00:00:00Z", "1970-01-01T00:00:00.000Z");
  expect(files[queuePath]).toBe(expected);
});

test("values that the file left to defaults survive a new order and new defaults", async () => {
  const { edit, files } = open(sample);
  await edit((queue) => ({ ...queue, features: [...queue.features].reverse() }));
  await edit((queue) => appendFeatures(queue, { ...queueDefaults, defaultGate: "confirm" }, [{ title: "null" }]));
  expect(files[queuePath]).toContain("# The first");
  expect(files[queuePath]).toContain("mood: calm");
});

test("every field is written, read back and taken away again", async () => {
  const { edit, data } = open();
  const full = queueOf(
    {
      ...{ title: 'a: "b" | [c] #d', summary: "Two\nlines", source: "s", category: "c", desiredEffect: "true" },
      ...{ workflowKind: "analysis", analysisKind: "metric", executionHint: "afk", failurePolicy: "stop" },
      ...{ handoffHint: "h", acceptanceBoundary: "a", testProfiles: ["webapp"], metrics: { tokens: 5, cost: 0.25 } },
      verification: { method: "m", scenario: "s", passSignal: "p", validator: "v", rejectPseudoTests: false },
      milestones: ["M1", "M2"].map((id) => ({ id, title: id, status: "planned", promptFile: `${id}.md` })),
    },
    { dependsOn: ["F001"], verification: "By hand" },
  );
  await edit(() => ({ ...full, cycle: "C2" }));
  expect(data(queuePath)).toMatchObject({
    version: 1,
    features: [{ unlocks: ["F002"] }, { blocked_by: ["F001"], metric_summary: { cost: "n/a" } }],
  });
  await edit((queue) => endFeature(queue, "F001", true));
  expect(data(queuePath)).toMatchObject({ features: [{}, { blocked_by: [], ready_reason: "ready" }] });
  await edit((queue) =>
    changeFeature(queue, "F001", { milestones: [{ id: "M3", status: "done" }], verification: "Text" }),
  );
  await edit(() => queueOf({}, {}));
});

test("a queue without dependencies gets no graph fields", async () => {
  const { edit, files } = open();
  await edit(() => queueOf({}, {}));
  expect(files[queuePath]).not.toMatch(/depends_on|blocked_by|unlocks|ready_reason/);
});

test("a stale revision writes nothing, and a repeated write is logged once", async () => {
  const { files, store, read, data } = open(sample);
  const before = await read();
  expect(await store.writeQueue({ queue: pause(before), revision: null, log })).toBe(false);
  expect(files).toEqual({ [queuePath]: sample });
  const write = { queue: pause(before), revision: queueRevision(before), log };
  expect([await store.writeQueue(write), await store.writeQueue(write)]).toEqual([true, true]);
  expect(data(logPath)).toEqual({ entries: [{ ...log, timestamp: "1970-01-01T00:00:00.000Z" }] });
});

test("a log that is a bare list of entries without ids grows by one", async () => {
  const { edit, data } = open(sample, { [logPath]: "- type: release\n- type: patch\n" });
  await edit(pause);
  expect(data(logPath)).toMatchObject([{ type: "release" }, { type: "patch" }, log]);
});

test.each(["entries: [", "entries: none"])("the log %j stops the change", async (text) => {
  const { edit, files } = open(sample, { [logPath]: text });
  await expect(edit(pause)).rejects.toMatchObject({ code: "unreadable-file", file: logPath, line: 1 });
  expect(files).toEqual({ [queuePath]: sample, [logPath]: text });
});

const levels = Array.from({ length: 12 }, (_, level) => `a${level + 1}: &a${level + 1} [${`*a${level}, `.repeat(9)}]`);

test.each([
  [sample.replace("Pending", "finishd"), 16, '"status" cannot be "finishd".'],
  [sample.replace("    mood", "\tmood"), 10, "Invalid YAML"],
  [sample.replace("mood: calm", "depends_on: F002"), 10, 'Feature "F001" depends on "F002", which depends on "F001"'],
  [sample.replace("[F001]", "[F009]"), 18, 'unknown feature "F009"'],
  [sample.replace("id: F002", "id: F001"), 14, '"F001"'],
  [sample.replace("    title: 1.10\n", ""), 14, '"title" is missing'],
  [sample.replace("mood: calm", "priority: high"), 10, "must be a number"],
  [sample.replace("mood: calm", "milestones: [{ id: M1, status: odd }]"), 10, 'cannot be "odd"'],
  [sample.replace("version: 1", "version: 2"), 2, "must be 1"],
  [sample.replace("features:", "feature:"), 2, "no feature queue"],
  [["a0: &a0 x", ...levels, sample].join("\n"), 8, "expand to over 10 MB"],
])("bad file %# is refused with its line, and left alone", async (text, line, problem) => {
  const { store, files } = open(text);
  const error = { code: "unreadable-file", file: queuePath, line, message: expect.stringContaining(problem) };
  await expect(store.readQueue({})).rejects.toMatchObject(error);
  await expect(store.writeQueue({ queue: queueOf({}), revision: null, log })).rejects.toMatchObject(error);
  expect(files).toEqual({ [queuePath]: text });
});
