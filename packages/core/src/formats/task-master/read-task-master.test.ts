import { expect, it } from "vitest";
import { checkPlan } from "../../plan/graph/check-plan.ts";
import { parsePlan } from "../parse-plan.ts";

const task = (id, fields = {}) => ({ id, title: `Task ${id}`, ...fields });
const read = (data, tag?) => parsePlan(JSON.stringify(data, undefined, 2), "tasks.json", { tag });
const edges = ({ plan }) => Object.fromEntries(plan.tasks.map(({ id, dependsOn }) => [id, dependsOn]));

it("keeps every field, and takes a test strategy as a criterion", () => {
  const fields = { description: "Why", details: "How", testStrategy: "npm test", priority: "high", complexity: 3 };
  const tasks = [task(1, { ...fields, status: "in-progress", subtasks: [task(1, { ...fields, status: "Done" })] })];
  const shared = { description: "Why\n\nHow", verify: [], meta: { priority: "high", complexity: 3 } };
  expect(read({ tasks, metadata: { projectName: "Shop" } })).toMatchObject({
    format: "taskmaster",
    findings: [],
    plan: {
      goal: "Shop",
      tasks: [
        { ...shared, id: "1", status: "active", acceptance: ["Once all parts of 1 are done: npm test"] },
        { ...shared, id: "1.1", parent: "1", status: "completed", acceptance: ["npm test"] },
      ],
    },
  });
});

it("takes a number and its text for one id, and 1.1 and 1.10 for two", () => {
  const text = `{ "tasks": [ // by hand
    { "id": 1, "title": "A", "subtasks": [{ "id": 1, "title": "B" }, { "id": "1.10", "title": "C" },] },
    { "id": "2", "title": "D", "dependencies": "1" },
    { "id": 3.0, "title": "E", "dependencies": [1.10, 2] }] }`;
  const reading = parsePlan(text, "tasks.json");
  expect(edges(reading)).toEqual({ 1: [], "1.1": [], "1.10": [], 2: ["1"], 3: ["1.10", "2"] });
  expect(checkPlan(reading.plan).findings).toEqual([]);
});

it("suggests 28 for a dependency on 028, and does not guess", () => {
  const { plan } = read({ tasks: [task(28), task(29, { dependencies: ["028"] })] });
  expect(checkPlan(plan).findings).toMatchObject([
    { code: "unknown-dependency", tasks: ["29"], message: expect.stringContaining('Did you mean "28"?') },
  ]);
});

it("takes a subtask's bare number for its sibling if there is one, and else for a task", () => {
  const subtasks = [task(1), task(2, { dependencies: [1, 11] }), task(3, { dependencies: ["2.2", "1.1"] })];
  const reading = read({ tasks: [task(1, { subtasks: [task(1)] }), task(2, { subtasks }), task(11)] });
  expect(edges(reading)).toMatchObject({ "2.2": ["2.1", "11"], "2.3": ["2.2", "1.1"] });
});

it.each([
  [{ status: "cancelled" }, "skipped", []],
  [{ status: "deferred" }, "blocked", ["task-held"]],
  [{ status: "review" }, "blocked", ["task-held"]],
  [{ status: "soon" }, "pending", ["unknown-status"]],
  [{ status: "done", subtasks: [task(1)] }, "completed", ["task-held"]],
  [{ subtasks: [task(1, { dependencies: [7] })] }, "pending", ["ignored-dependency"]],
])("reads %j, and reports what may surprise", (fields, status, codes) => {
  const { plan, findings } = read({ tasks: [task(7, fields)] });
  expect([plan.tasks[0].status, findings.map(({ code }) => code)]).toEqual([status, codes]);
  expect(checkPlan(plan).findings).toEqual([]);
});

const tagged = (...tags) => Object.fromEntries(tags.map((tag) => [tag, { tasks: [task(tag)] }]));

it.each([
  [["auth", "master"], undefined, "master"],
  [["auth", "master"], "auth", "auth"],
  [["auth"], undefined, "auth"],
])("of the tags %j, given %s, reads %s", (tags, given, tag) => {
  expect(read(tagged(...tags), given)).toMatchObject({ tag, plan: { tasks: [{ id: tag }] } });
});

it.each([
  [tagged("auth", "shop"), undefined, /Choose a tag: "auth", "shop"/],
  [{ master: { tasks: [] }, ...tagged("shop") }, undefined, /Choose a tag: "master", "shop"/],
  [tagged("auth", "master"), "auht1", /no tag "auht1".*"auth", "master"/],
  [{ goal: "Ours", tasks: [task(1)] }, "auth", /Only a Task Master file has tags/],
  [{ tasks: [{ title: "A" }] }, undefined, /tasks.json:3: This task needs one "id"/],
  [{ tasks: [{ id: 1 }] }, undefined, /tasks.json:3: Task "1": "title" is missing/],
  [{ tasks: [task(1, { dependencies: [{ id: 2 }] })] }, undefined, /tasks.json:7: "dependencies" must hold/],
  [{ tasks: [task(1, { dependancies: [2] })] }, undefined, /tasks.json:6: .*Did you mean "dependencies"/],
])("refuses %j with the tag %s", (data, tag, message) => {
  expect(() => read(data, tag)).toThrow(message);
});

it.each([
  ["plan.json", { testStrategy: "Look" }, "taskmaster"],
  ["backup.json", { dependencies: [], details: "How" }, "taskmaster"],
  ["plan.json", {}, "plangate"],
  ["tasks.json", { verify: "npm test" }, "plangate"],
])("tells what %s with %j is by its content", (file, fields, format) => {
  expect(parsePlan(JSON.stringify({ tasks: [task(1, fields)] }), file).format).toBe(format);
});
