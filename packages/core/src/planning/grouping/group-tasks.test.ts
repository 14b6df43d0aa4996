import fc from "fast-check";
import { expect, test } from "vitest";
import { pathsOverlap } from "../../base/paths.ts";
import { approachOf } from "../../evidence/scope.ts";
import { leafTasks } from "../../plan/graph/leaves.ts";
import { orderTasks } from "../../plan/graph/order-tasks.ts";
import { definePlan } from "../../plan/plan.ts";
import { SettingsSchema } from "../../settings/settings.ts";
import { contextSignature, groupTasks } from "./group-tasks.ts";

const auth = (id, fields = {}) => ({ id, title: id, focusPaths: ["src/auth"], writes: [`src/${id}.js`], ...fields });
const partsOf = (task) => task.meta.merged_from?.map(({ id }) => id) ?? [task.id];
const bundlesOf = (tasks) => groupTasks(tasks).tasks.map((task) => partsOf(task).join("+"));

function frozen(value) {
  if (typeof value === "object" && value !== null) Object.values(Object.freeze(value)).forEach(frozen);
  return value;
}

test("a signature ignores order, repeats and spelling, and needs no field", () => {
  const task = frozen({
    focusPaths: ["src/b", "src/a"],
    artifacts: [{ path: "a.md", usage: "Read" }],
    techStack: ["Node"],
  });
  const same = { focusPaths: ["./src\\a/", "src/b", "src/a"], artifacts: "a.md", techStack: "node" };
  expect(contextSignature(task)).toBe(contextSignature(same));
  expect(contextSignature({})).toBe(contextSignature(definePlan({ tasks: [{ id: "a", title: "A" }] }).tasks[0]));
});

test("different contexts have different signatures, whatever their separators", () => {
  const contexts = [
    ...[["a", "b"], ["a|b"], ["a:b"], ["a,b"], ["a"], []].map((focusPaths) => ({ focusPaths })),
    ...[{ artifacts: "a" }, { techStack: "a" }, { focusPaths: "a", artifacts: "b" }],
  ];
  expect(new Set(contexts.map(contextSignature)).size).toBe(contexts.length);
});

test("a merged task has all that its parts had, in dependency order, and references follow it", () => {
  const { tasks, groups } = groupTasks([
    auth("T-2", {
      title: "Logout",
      description: "Log out.",
      dependsOn: ["T-1", "T-0"],
      acceptance: ["Out", "Lints"],
      verify: "b",
    }),
    auth("T-1", {
      title: "Login",
      description: "Log in.",
      acceptance: ["In", "Lints"],
      verify: "a",
      configures: "package.json",
    }),
    { id: "T-0" },
    { id: "T-3", title: "Docs", description: "Describe T-2.", dependsOn: ["T-1", "T-2"] },
  ]);
  expect(tasks).toMatchObject([
    {
      id: "T-1",
      title: "Login; Logout",
      description: "Part 1: Login\n\nLog in.\n\nPart 2: Logout\n\nLog out.",
      dependsOn: ["T-0"],
      acceptance: ["In", "Lints", "Out"],
      writes: ["src/T-1.js", "src/T-2.js"],
      configures: ["package.json"],
      verify: [{ run: "a" }, { run: "b" }],
      meta: { context_signature: contextSignature(auth("any")), merged_from: [{ id: "T-1" }, { id: "T-2" }] },
    },
    { id: "T-0", title: "T-0" },
    { id: "T-3", description: "Describe T-1.", dependsOn: ["T-1"] },
  ]);
  expect(groups).toEqual([["T-0"], ["T-1"], ["T-3"]]);
});

test.each([
  ["flat", (implementation) => ({ implementation })],
  ["nested", (implementation_approach) => ({ flow_control: { implementation_approach } })],
])("%s steps are numbered on, and meta that gives way is kept", (_name, shape) => {
  const steps = (title) => [
    { step: 1, title, depends_on: [] },
    { step: 2, title: "Check", depends_on: [1] },
  ];
  const [{ meta }] = groupTasks([
    auth("a", { meta: { ...shape(steps("In")), type: "feature", tags: ["x"], estimated_lines: 10 } }),
    auth("b", { meta: { ...shape(steps("Out")), type: "bugfix", tags: ["x", "y"], estimated_lines: 5, owner: "me" } }),
  ]).tasks;
  const later = [
    { step: 3, title: "Out", depends_on: [2] },
    { step: 4, title: "Check", depends_on: [3] },
  ];
  expect(meta).toMatchObject({ ...shape([...steps("In"), ...later]), type: "feature", tags: ["x", "y"], owner: "me" });
  expect(meta).toMatchObject({
    estimated_lines: 15,
    merged_from: [{ id: "a" }, { id: "b", meta: { type: "bugfix" } }],
  });
});

test.each([
  ["another context", {}, { techStack: "go" }],
  ["no focus paths", ...Array(2).fill({ focusPaths: [], artifacts: "a.md", techStack: "go" })],
  ["another status", {}, { status: "completed" }],
  ["another approach", {}, { approach: "tdd" }],
  ["another implied approach", {}, { writes: "test/b.test.js" }],
  ["paths that together imply another approach", {}, { writes: ["README.md", "test/b.test.js"] }],
  ["another agent", {}, { meta: { agent: "@doc-generator" } }],
  ["a cycle of red, green and refactor each", ...Array(2).fill({ meta: { tdd_workflow: true } })],
  ["the right to write anywhere", {}, { writes: [] }],
  ["guessed paths", {}, { writesAreHints: true }],
  ["seven files", { writes: [..."abcd"] }, { writes: [..."defg"] }],
  ["too many lines", ...Array(2).fill({ meta: { estimated_lines: 1300 } })],
])("tasks with %s stay apart", (_name, first, second) => {
  expect(bundlesOf([auth("a", first), auth("b", second)])).toEqual(["a", "b"]);
});

test("only leaves of one parent merge", () => {
  const tasks = [
    auth("p"),
    auth("q"),
    auth("a", { parent: "p" }),
    auth("b", { parent: "p" }),
    auth("c", { parent: "q" }),
  ];
  expect(bundlesOf([...tasks, auth("d")])).toEqual(["p", "q", "a+b", "c", "d"]);
});

test("a task holds six files, or six parts whose files are unknown", () => {
  expect(bundlesOf([auth("a", { writes: [..."abcd"] }), auth("b", { writes: [..."def"] })])).toEqual(["a+b"]);
  expect(bundlesOf([..."abcdefgh"].map((id) => auth(id, { writes: [] })))).toEqual(["a+b+c+d+e+f", "g+h"]);
});

test("no merge makes a cycle, alone or with another", () => {
  const ui = (id, dependsOn) => auth(id, { focusPaths: "src/ui", dependsOn });
  const chain = [auth("a"), ui("b", "a"), auth("c", { dependsOn: "b" }), ui("d", "c")];
  expect(bundlesOf(chain)).toEqual(["a", "b", "c", "d"]);
  const crossed = [auth("a"), ui("b", []), auth("c", { dependsOn: "b" }), ui("d", "a")];
  expect(bundlesOf(crossed)).toEqual(["a+c", "b", "d"]);
});

test("a broken graph is handed back unmerged, and an unknown dependency is kept", () => {
  const looped = groupTasks([auth("a", { dependsOn: "b" }), auth("b", { dependsOn: "a" })]);
  expect(looped).toMatchObject({ tasks: [{ dependsOn: ["b"] }, { dependsOn: ["a"] }], groups: [] });
  expect(bundlesOf([auth("a"), auth("a")])).toEqual(["a", "a"]);
  expect(groupTasks([auth("a"), auth("b", { dependsOn: "gone" })]).tasks).toMatchObject([{ dependsOn: ["gone"] }]);
  expect(groupTasks([])).toEqual({ tasks: [], groups: [] });
});

test("tasks share an execution group only if they are safe together", () => {
  const stale = { execution_group: "core" };
  const { tasks, groups } = groupTasks([
    { id: "a", writes: "src/auth", meta: stale },
    { id: "b", writes: "src/auth/jwt", meta: stale },
    { id: "c", writes: "src/billing" },
  ]);
  expect(groups).toEqual([["a", "c"], ["b"]]);
  const names = tasks.map(({ meta }) => meta.execution_group);
  expect(names).toEqual([expect.stringMatching(/^parallel-[0-9a-f]{8}$/), null, names[0]]);
});

const drafts = fc.record({
  needs: fc.array(fc.nat(), { maxLength: 2 }),
  parent: fc.constantFrom(undefined, undefined, undefined, undefined, "t0", "t1"),
  focusPaths: fc.constantFrom([], ["x"], ["x"], ["y"], ["y"]),
  writes: fc.subarray(["a", "b", "c", "d", "e", "src", "src/f.js", "test/f.test.js"], { maxLength: 3 }),
  place: fc.nat(),
});
const plans = fc
  .array(drafts, { maxLength: 14, size: "max" })
  .map((list) =>
    list
      .map(({ needs, parent, place, ...fields }, index) => {
        const links = index < 2 ? {} : { parent, dependsOn: needs.map((need) => `t${need % index}`) };
        const texts = {
          title: `(${index})`,
          description: `<${index}>`,
          acceptance: [`[${index}]`],
          verify: `run ${index}`,
        };
        const meta = { implementation: [{ step: 1, title: `Step ${index}` }] };
        return { place, task: { id: `t${index}`, ...fields, ...links, ...texts, meta } };
      })
      .sort((first, second) => first.place - second.place)
      .map(({ task }) => task),
  )
  .filter((tasks) => orderTasks(tasks).order !== undefined);

test("any plan keeps its requirements and dependencies, stays acyclic and is not mutated", () => {
  const settings = SettingsSchema.parse({});
  let merges = 0;
  const property = fc.property(plans, (inputs) => {
    const { tasks, groups } = groupTasks(frozen(inputs));
    merges += inputs.length - tasks.length;
    expect(orderTasks(tasks).findings).toBeUndefined();
    expect(tasks.flatMap(partsOf).sort()).toEqual(inputs.map(({ id }) => id).sort());

    const homeOf = (id) => tasks.find((task) => partsOf(task).includes(id));
    for (const input of inputs) {
      const home = homeOf(input.id);
      expect([home.title, home.description]).toEqual(
        [input.title, input.description].map((text) => expect.stringContaining(text)),
      );
      expect(home.acceptance).toContain(input.acceptance[0]);
      expect(home.verify).toContainEqual({ run: input.verify });
      expect(home.writes).toEqual(expect.arrayContaining(input.writes));
      expect(home.writes.length).toBeLessThanOrEqual(6);
      expect([home.parent, home.focusPaths]).toEqual([input.parent, input.focusPaths]);
      const place = partsOf(home).indexOf(input.id);
      expect(home.meta.implementation[place]).toMatchObject({ ...input.meta.implementation[0], step: place + 1 });
      for (const id of input.dependsOn ?? []) {
        if (homeOf(id) === home) expect(partsOf(home).indexOf(id)).toBeLessThan(place);
        else expect(home.dependsOn).toContain(homeOf(id).id);
      }
    }

    const leaves = new Map(leafTasks({ tasks }).map((task) => [task.id, task]));
    for (const before of leafTasks(definePlan({ tasks: inputs }))) {
      expect(approachOf(leaves.get(homeOf(before.id).id), settings)).toBe(approachOf(before, settings));
    }
    expect(groups.flat().sort()).toEqual([...leaves.keys()].sort());
    groups.forEach((group, index) => {
      const members = group.map((id) => leaves.get(id));
      for (const task of members) {
        expect(groups.slice(0, index).flat()).toEqual(expect.arrayContaining(task.dependsOn));
        const others = members.filter((other) => other !== task).flatMap((other) => other.writes);
        expect(task.writes.some((path) => others.some((other) => pathsOverlap(path, other)))).toBe(false);
      }
    });
  });
  fc.assert(property, { seed: 7, numRuns: 150 });
  expect(merges).toBeGreaterThan(50);
});
