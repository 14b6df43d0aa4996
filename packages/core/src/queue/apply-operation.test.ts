import { expect, test } from "vitest";
import { applyQueueOperation, type Queue, type QueueOperation, queueRevision } from "../index.ts";
import { runOrder } from "./next-feature.ts";
import { queueOf } from "./test-support.ts";

function apply(queue: Queue, operation: QueueOperation) {
  const edit = applyQueueOperation(queue, operation);
  if (edit.status === "blocked") throw new Error(edit.reason);
  return edit;
}
const order = (queue: Queue) => runOrder(queue).map(({ id }) => id);
const feature = { title: "New" };

test.each<[QueueOperation, string]>([
  [{ type: "append", feature }, "F001 F002 F003 F004"],
  [{ type: "insert", feature, target: "F001" }, "F004 F001 F002 F003"],
  [{ type: "insert", feature, target: "F002", position: "after" }, "F001 F002 F004 F003"],
  [{ type: "move", id: "F001", target: "F003", position: "after" }, "F002 F003 F001"],
  [{ type: "reprioritize", id: "F003", priority: 15 }, "F001 F003 F002"],
  [{ type: "update", id: "F001", dependsOn: ["F002"] }, "F002 F001 F003"],
])("%j runs as %s", (operation, expected) => {
  expect(order(apply(queueOf({}, {}, {}), operation).queue).join(" ")).toBe(expected);
});

test("every move takes effect, however tight the priorities, and a finished feature keeps its own", () => {
  for (const priorities of [
    [10, 20, 30, 40],
    [5, 5, 5, 5],
    [0, 1, 2, 3],
    [4, -3, 2.5, 2],
    [1, 1, 2, 2],
  ]) {
    const queue = queueOf(...priorities.map((priority) => ({ priority })), { status: "done", priority: 2 });
    for (const id of order(queue)) {
      const others = order(queue).filter((other) => other !== id);
      for (const [index, target] of others.entries()) {
        for (const position of ["before", "after"] as const) {
          const moved = apply(queue, { type: "move", id, target, position }).queue;
          const at = position === "before" ? index : index + 1;
          expect(order(moved)).toEqual([...others.slice(0, at), id, ...others.slice(at)]);
          expect(moved.features.find(({ status }) => status === "done")?.priority).toBe(2);
        }
      }
    }
  }
});

const mixed = queueOf({ status: "done" }, { status: "active" }, { status: "deferred" }, {}, { dependsOn: ["F004"] });

test.each<[QueueOperation, string]>([
  [{ type: "append", feature: { title: " " } }, "A title cannot be blank"],
  [{ type: "append", feature: { ...feature, id: "F004" } }, '"F004"'],
  [{ type: "append", feature: { ...feature, dependsOn: ["X9"] } }, 'unknown feature "X9"'],
  [{ type: "insert", feature, target: "F002" }, '"F002" is active, so nothing can be placed before it'],
  [{ type: "move", id: "F004", target: "F004" }, "cannot go before itself"],
  [{ type: "move", id: "F001", target: "F004" }, '"F001" is done, so it cannot be moved'],
  [{ type: "move", id: "F005", target: "F004" }, '"F005" depends on "F004", so it cannot go first'],
  [{ type: "reprioritize", id: "F003", priority: 1 }, "Requeue it first"],
  [{ type: "pause", id: "f4" }, 'no feature "f4". Did you mean "F004"?'],
  [{ type: "update", id: "F002", gate: "confirm" }, "beyond its title and summary"],
  [{ type: "update", id: "F004", dependsOn: ["F005"] }, 'Feature "F004" depends on "F005", which depends on "F004"'],
  [{ type: "update", id: "F001", priority: 1 } as QueueOperation, "Name something to change"],
  [{ type: "requeue", id: "F001" }, "Only a deferred or blocked feature"],
])("%j is blocked", (operation, reason) => {
  expect(applyQueueOperation(mixed, operation)).toEqual({ status: "blocked", reason: expect.stringContaining(reason) });
});

test.each<[QueueOperation, string, string, string]>([
  [{ type: "pause", id: "F004" }, "gate", "auto", "confirm"],
  [{ type: "requeue", id: "F003" }, "status", "deferred", "queued"],
  [{ type: "update", id: "F001", title: "Renamed", summary: undefined }, "title", "Feature 1", "Renamed"],
])("%j changes one value", (operation, field, before, after) => {
  expect(apply(mixed, operation).changes).toMatchObject([{ field, before, after }]);
});

test("a confirmation counts only for the revision that was shown", () => {
  const pause = { type: "pause", id: "F004" } as const;
  expect(applyQueueOperation(mixed, pause, queueRevision(mixed)).status).toBe("applied");
  expect(applyQueueOperation(mixed, pause, queueRevision(queueOf({}))).status).toBe("confirmation_required");
});
