import { expect, test } from "vitest";
import { planOf } from "../../plan/graph/test-support.ts";
import { joinModules, modulePrefix, unresolvedReferences } from "./join-modules.ts";

const api = planOf({
  A1: { title: "Login endpoint", description: "Issues a token. B7 calls it.", writes: "api/session.js" },
  A2: { title: "Login endpoint tests" },
  A3: { title: "Logout route" },
}).tasks;
const modulesOf = (fields, first = api) => [
  { name: "user-api", prefix: "A", tasks: first },
  { name: "web", prefix: "B", tasks: planOf({ B1: fields }).tasks },
];

test("prefixes go on after Z", () => {
  expect([0, 25, 26, 27, 701, 702].map(modulePrefix)).toEqual(["A", "Z", "AA", "AB", "ZZ", "AAA"]);
});

test.each([
  ["CROSS::user-api::A2", "A2"],
  ["CROSS::A::3", "A3"],
  ["cross::User API::login-endpoint", "A1"],
  ["CROSS::user-api::logout", "A3"],
  ["CROSS::user-api::session token", "A1"],
])("%s is %s", (reference, id) => {
  const modules = modulesOf({ dependsOn: reference, description: `Needs ${reference}.` });
  expect(unresolvedReferences(modules)).toEqual([]);
  expect(joinModules(modules).tasks).toMatchObject([
    ...api,
    { id: "B1", dependsOn: [id], description: `Needs ${id}.` },
  ]);
});

test.each([
  "CROSS::user-api::login",
  "CROSS::user-api::log",
  "CROSS::user-api::A9",
  "CROSS::user-api::B7",
  "CROSS::user-api::",
  "CROSS::user-api",
  "CROSS::billing::A1",
])("%s is a problem until a coordinator links or drops it", (reference) => {
  const modules = modulesOf({ dependsOn: ["A1", reference] });
  expect(unresolvedReferences(modules)).toEqual([{ task: "B1", reference }]);
  expect(joinModules(modules)).toEqual({ problems: [expect.stringContaining(reference)] });
  expect(joinModules(modules, [{ reference, tasks: ["A1", "A2"] }]).tasks[3].dependsOn).toEqual(["A1", "A2"]);
  expect(joinModules(modules, [{ reference, tasks: [] }]).tasks[3].dependsOn).toEqual(["A1"]);
  expect(joinModules(modules, [{ reference, tasks: ["A8"] }]).problems).toEqual([expect.stringContaining('"A8"')]);
});

test("a cycle across modules is a problem, which a link can undo", () => {
  const modules = modulesOf(
    { dependsOn: "CROSS::user-api::A1" },
    planOf({ A1: { dependsOn: "CROSS::web::B1" } }).tasks,
  );
  expect(joinModules(modules).problems).toEqual([
    expect.stringContaining('"A1" depends on "B1", which depends on "A1"'),
  ]);
  const { tasks } = joinModules(modules, [{ reference: "CROSS::web::B1", tasks: [] }]);
  expect(tasks).toMatchObject([{ dependsOn: [] }, { dependsOn: ["A1"] }]);
});

test("an id that two modules use is a problem", () => {
  expect(joinModules(modulesOf({}, planOf({ B1: {} }).tasks)).problems).toEqual([expect.stringContaining("Several")]);
});
