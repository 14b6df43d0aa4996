import { expect, test } from "vitest";
import {
  appendFeatures,
  checkQueue,
  endFeature,
  nextFeature,
  queueGraph,
  queueRevision,
  queueTable,
  startFeature,
} from "../index.ts";
import { runOrder } from "./next-feature.ts";
import { type Queue, queueDefaults } from "./queue.ts";
import { logEntry } from "./queue-store.ts";
import { queueOf } from "./test-support.ts";

test("new features follow the highest id and priority, and take the defaults", () => {
  const defaults = { ...queueDefaults, defaultGate: "confirm", decomposeMode: "just_in_time" } as const;
  const { features } = appendFeatures(queueOf({ id: "F007", priority: 45 }, { id: "login" }), defaults, [
    { title: "Bare" },
    { title: "Split", gate: "auto", milestones: [{ id: "F009-M01", status: "planned" }] },
  ]);
  expect(features.slice(2)).toMatchObject([
    { id: "F008", priority: 55, status: "queued", gate: "confirm", decomposeMode: "just_in_time" },
    { id: "F009", priority: 65, status: "decomposed", gate: "auto" },
  ]);
});

test("a cycle is found with its path, and an unknown dependency by its name", () => {
  expect(checkQueue(queueOf({ dependsOn: ["F002"] }, { dependsOn: ["F001"] }))).toMatchObject([
    { code: "dependency-cycle", tasks: ["F001", "F002"] },
  ]);
  expect(checkQueue(queueOf({ dependsOn: ["task list"] }))[0]?.message).toBe(
    'Feature "F001" depends on unknown feature "task list". Add that feature, or remove the link.',
  );
});

test("the order is: active, then ready by priority, then the list", () => {
  const queue = queueOf(
    { priority: 1, dependsOn: ["F003"] },
    { priority: 7 },
    { priority: 7 },
    { priority: 5 },
    { status: "active" },
    { priority: 8 },
  );
  expect(runOrder(queue).map(({ id }) => id)).toEqual(["F005", "F004", "F002", "F003", "F001", "F006"]);
});

test("a queue with a deferred feature is stuck, not finished", () => {
  expect(nextFeature(queueOf({ status: "deferred" }, { dependsOn: ["F001", "F003"] }, { status: "done" }))).toEqual({
    stuck: [
      { id: "F001", why: "deferred" },
      { id: "F002", why: "waits for F001" },
    ],
  });
  expect(nextFeature(queueOf({ status: "done" }))).toEqual({ finished: true });
});

test.each([
  ["stop", true, 0, "done", null],
  ["skip_defer", false, 0, "deferred", null],
  ["stop", false, 0, "blocked", null],
  ["retry", false, 1, "active", "F001"],
  ["retry", false, 2, "blocked", null],
] as const)(
  "under %s, success %s after %i retries leaves it %s",
  (failurePolicy, succeeded, retries, status, current) => {
    const shared: Queue = { ...queueOf({}), defaults: { ...queueDefaults, failurePolicy } };
    for (const queue of [shared, queueOf({ failurePolicy })])
      expect(endFeature(startFeature(queue, "F001"), "F001", succeeded, retries)).toMatchObject({
        current,
        features: [{ status }],
      });
  },
);

test("the revision follows what the queue says", () => {
  const revision = queueRevision(queueOf({}));
  expect(queueRevision(queueOf({ summary: " ", testProfiles: [], metrics: {} }))).toBe(revision);
  expect(queueRevision(queueOf({ gate: "confirm" }))).not.toBe(revision);
  expect(queueRevision(queueOf({ metrics: { cost: 0 } }))).not.toBe(revision);
});

test("titles stay text in the table and the graph", () => {
  const queue = queueOf({ title: 'a | "b"] --> [c](d)\n<i>' }, { dependsOn: ["F001"] }, {});
  expect(queueTable(queue).split("\n")[2]).toBe(
    String.raw`| F001 | queued | 10       | auto |            |            | yes, parallel | a \| "b"\] --\> \[c\](d) \<i\> |`,
  );
  expect(queueGraph(queue).split("\n").slice(2, -1)).toEqual([
    '  feature0["F001: a #124; #34;b#34;#93; #45;#45;#62; #91;c#93;#40;d#41; #60;i#62; (queued)"]',
    '  feature1["F002: Feature 2 (queued)"]',
    '  feature2["F003: Feature 3 (queued)"]',
    "  feature0 --> feature1",
    "  feature1 -.-> feature2",
  ]);
});

test("a feature that alone is ready is no parallel candidate", () => {
  expect(queueTable(queueOf({}, { dependsOn: ["F001"] }))).toMatch(/\| yes +\|.*\n.*\| after F001 \|/);
});

test("without dependencies, the table has no columns for them", () => {
  expect(queueTable(queueOf({})).split("\n")[0]).toBe("| ID   | Status | Priority | Gate | Milestones | Title |");
});

test("a log's summary is one line without secrets", () => {
  const entry = { id: "1", type: "t", ref: "r", status: "s", trigger: "user", summary: "Set\nAPI_KEY=abc123 now" };
  expect(logEntry(entry, "then")).toEqual({ ...entry, timestamp: "then", summary: "Set API_KEY=(hidden) now" });
});
