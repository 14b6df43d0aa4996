import fc from "fast-check";
import { expect, it } from "vitest";
import { pathsOverlap } from "../../base/paths.ts";
import { checkPlan } from "./check-plan.ts";
import { leafTasks } from "./leaves.ts";
import { orderTasks, sortGraph } from "./order-tasks.ts";
import { precedenceOf } from "./precedence.ts";
import { buildGraph } from "./task-graph.ts";
import { planOf } from "./test-support.ts";

// The graph code is held to a reference that compares every pair, written straight from the manual.

const files = ["a", "b", "c", "src/a.ts", "src/b.md", "src/lib/a.ts"];
const patterns = [...files, ".", "src", "src/lib", "src/**", "src/*.ts", "**/*.md", "*/lib", "{a,b}", "src/{lib,x}/*"];

/** Links point to earlier tasks unless `wild`, and the tasks are then shuffled. Parents can still make a loop. */
function plans({ size, paths, links = 3, parents = 0, wild = false }) {
  const task = fc.record({
    needs: fc.array(fc.nat(), { maxLength: links }),
    parent: fc.nat(),
    family: fc.nat(9),
    near: fc.boolean(),
    writes: fc.subarray(paths, { maxLength: 2 }),
    verify: fc.constantFrom([], [], "make"),
    place: fc.nat(),
  });
  return fc.array(task, { minLength: 1, maxLength: size, size: "max" }).map((drafts) => {
    const entries = drafts.map(({ needs, parent, family, near, writes, verify, place }, index) => {
      const pick = (n) => `t${wild ? n % drafts.length : index - 1 - (n % (near ? Math.min(index, 3) : index))}`;
      const edges =
        index === 0 ? {} : { dependsOn: needs.map(pick), parent: family < parents ? pick(parent) : undefined };
      return [`t${index}`, { ...edges, writes, verify }, place];
    });
    return planOf(Object.fromEntries(entries.sort((first, second) => first[2] - second[2])));
  });
}

function referenceOf({ tasks }) {
  const get = (id) => tasks.find((task) => task.id === id);
  const lineage = (task, seen = []) =>
    !task || seen.includes(task) ? seen : lineage(get(task.parent), [...seen, task]);
  const children = (task) => tasks.filter(({ parent }) => parent === task.id).map(({ id }) => id);
  const direct = new Map(
    tasks.map((task) => [task.id, [...lineage(task).flatMap((t) => t.dependsOn), ...children(task)]]),
  );
  const awaited = new Map(tasks.map(({ id }) => [id, new Set(direct.get(id))]));
  for (const ids of awaited.values()) for (const id of ids) for (const next of direct.get(id)) ids.add(next);
  const waits = (later, earlier) => awaited.get(later).has(earlier);
  const running = tasks
    .filter((task) => children(task).length === 0 || task.verify.length > 0)
    .map((task) => ({
      id: task.id,
      writes: children(task).length > 0 ? [] : (lineage(task).find((t) => t.writes.length > 0)?.writes ?? []),
    }));
  const pairs = running.flatMap((first, index) => running.slice(index + 1).map((second) => [first, second]));
  return {
    get,
    waits,
    running,
    pairs,
    cyclic: tasks.some(({ id }) => waits(id, id)),
    unordered: pairs.filter(([first, second]) => !waits(first.id, second.id) && !waits(second.id, first.id)),
  };
}

const overlap = (first, second) =>
  first.writes.some((path) => second.writes.some((other) => pathsOverlap(path, other)));
const holds = (arbitrary, check, numRuns = 400) => fc.assert(fc.property(arbitrary, check), { seed: 7, numRuns });
const sound = (options) => plans(options).filter((plan) => !referenceOf(plan).cyclic);

it("gives an order exactly when there is no loop, and otherwise a real loop", () => {
  const options = { size: 7, paths: files, parents: 3 };
  holds(fc.oneof(plans(options), plans({ ...options, wild: true })), (plan) => {
    const { cyclic, waits, get } = referenceOf(plan);
    const { order = [], findings = [] } = orderTasks(plan.tasks);
    expect(findings.length > 0).toBe(cyclic);
    expect(order.toSorted()).toEqual(cyclic ? [] : plan.tasks.map(({ id }) => id).sort());
    expect(order.filter((id, place) => order.slice(place).some((later) => waits(id, later)))).toEqual([]);
    for (const { tasks: loop } of findings) {
      for (const [place, id] of loop.entries()) {
        const [task, next] = [get(id), get(loop[(place + 1) % loop.length])];
        expect(task.dependsOn.includes(next.id) || task.parent === next.id || next.parent === id).toBe(true);
      }
    }
  });
});

it.each([1, 2, 3])("knows for every pair whether one waits for the other, with up to %i links each", (links) => {
  const check = (plan) => {
    const { waits } = referenceOf(plan);
    const graph = buildGraph(plan.tasks);
    const { ranks, notAwaited, notWaiting } = precedenceOf(graph, sortGraph(graph).sorted);
    return plan.tasks.every(({ id }, later) =>
      plan.tasks.every((other, earlier) => {
        const answers = () => [notAwaited(later, [earlier]), notWaiting(earlier, [later])];
        return (
          ranks[earlier] >= ranks[later] || answers().every((stray) => (stray === undefined) === waits(id, other.id))
        );
      }),
    );
  };
  holds(plans({ size: 30, paths: files, links }), check, 100);
});

it("reports exactly the files that two unordered tasks write, each once and with all its writers", () => {
  const paths = Array.from({ length: 40 }, (_, n) => `file-${n}`);
  holds(plans({ size: 50, paths }), (plan) => {
    const { running, unordered } = referenceOf(plan);
    const expected = paths
      .filter((path) => unordered.some((pair) => pair.every(({ writes }) => writes.includes(path))))
      .map((path) => [path, running.filter(({ writes }) => writes.includes(path)).map(({ id }) => id)]);
    const found = checkPlan(plan).findings.map(({ message, tasks }) => [/file-\d+/.exec(message)?.[0], tasks]);
    expect(found.sort()).toEqual(expected.sort());
  });
});

it("covers every collision over folders and globs, and names a real one in each finding", () => {
  const check = (plan) => {
    const racing = referenceOf(plan)
      .unordered.filter((pair) => overlap(...pair))
      .map((pair) => pair.map(({ id }) => id));
    const { findings } = checkPlan(plan);
    expect(racing.filter((pair) => !findings.some(({ tasks }) => pair.every((id) => tasks.includes(id))))).toEqual([]);
    for (const { message } of findings) expect(racing).toContainEqual(message.match(/t\d+/g));
  };
  holds(sound({ size: 12, paths: patterns, parents: 2 }), check, 1000);
});

it("puts each running task in one wave, after what it waits for and apart from what it collides with", () => {
  holds(sound({ size: 14, paths: patterns, parents: 2 }), (plan) => {
    const { running, pairs, waits } = referenceOf(plan);
    const { waves } = checkPlan(plan);
    const waveOf = ({ id }) => waves.findIndex((wave) => wave.includes(id));
    expect(waves.flat().sort()).toEqual(running.map(({ id }) => id).sort());
    expect(waves.filter((wave) => !wave?.length)).toEqual([]);
    for (const [first, second] of pairs) {
      if (waits(first.id, second.id)) expect(waveOf(first)).toBeGreaterThan(waveOf(second));
      if (waits(second.id, first.id)) expect(waveOf(first)).toBeLessThan(waveOf(second));
      const alone = first.writes.length === 0 || second.writes.length === 0;
      if (alone || overlap(first, second)) expect(waveOf(first)).not.toBe(waveOf(second));
    }
  });
});

it("uses no more waves than the longest chain when nothing collides", () => {
  holds(plans({ size: 20, paths: files }), ({ tasks }) => {
    const depth = (id) => 1 + Math.max(0, ...tasks.find((task) => task.id === id).dependsOn.map(depth));
    const { waves } = checkPlan({ goal: "", tasks: tasks.map((task) => ({ ...task, writes: [task.id] })) });
    expect(waves.flatMap((wave, index) => wave.filter((id) => depth(id) !== index + 1))).toEqual([]);
  });
});

it("flattens a sound plan into tasks that keep its order and always leave one ready", () => {
  holds(sound({ size: 12, paths: patterns, parents: 3 }), (plan) => {
    const { running, pairs, waits } = referenceOf(plan);
    const leaves = leafTasks(plan);
    const flat = referenceOf({ tasks: leaves });
    expect(new Set(flat.running)).toEqual(new Set(running));
    for (const [{ id: first }, { id: second }] of pairs) {
      expect([flat.waits(first, second), flat.waits(second, first)]).toEqual([
        waits(first, second),
        waits(second, first),
      ]);
    }
    expect(orderTasks(leaves).order).toEqual(leaves.map(({ id }) => id));
  });
});
