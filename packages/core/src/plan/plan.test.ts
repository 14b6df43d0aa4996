import { describe, expect, it } from "vitest";
import { definePlan, planDigest } from "./plan.ts";

const planWith = (fields) => definePlan({ tasks: [{ id: "a", title: "A", ...fields }] });

describe("definePlan", () => {
  it("fills in every default", () => {
    const lists = { dependsOn: [], writes: [], configures: [], verify: [], acceptance: [], focusPaths: [] };
    expect(planWith({})).toStrictEqual({
      goal: "",
      tasks: [{ id: "a", title: "A", status: "pending", ...lists, artifacts: [], techStack: [], meta: {} }],
    });
  });

  it("expands shorthand without touching its input, and gives the same plan for a plan", () => {
    const input = {
      goal: "Goal",
      tasks: [
        {
          id: 2,
          title: "B",
          dependsOn: [1, "1"],
          writes: ["src\\a.ts", "./src/a.ts"],
          verify: ["npm test", { run: "make", cwd: "lib/" }],
          acceptance: "It works",
          artifacts: "https://example.com/spec",
        },
      ],
    };
    const before = structuredClone(input);
    const plan = definePlan(input);
    expect(plan.tasks[0]).toMatchObject({
      id: "2",
      dependsOn: ["1"],
      writes: ["src/a.ts"],
      verify: [{ run: "npm test" }, { run: "make", cwd: "lib" }],
      acceptance: ["It works"],
      artifacts: [{ path: "https://example.com/spec" }],
    });
    expect(input).toStrictEqual(before);
    expect(definePlan(plan)).toStrictEqual(plan);
  });

  it.each([
    [{ title: undefined }, 'Task "a": "title" is missing'],
    [{ title: undefined, titel: "A" }, '"titel" is not a known field. Did you mean "title"?'],
    [{ id: " " }, 'Task number 1: "id" is empty'],
    [{ id: "__proto__" }, "reserved"],
    [{ status: "compleded" }, 'Task "a": "status" cannot be "compleded". Did you mean "completed"?'],
    [{ writes: [3] }, 'Task "a": "writes" must be text, but is 3'],
    [{ writes: "src\new.ts" }, "control character"],
    [{ verify: { run: "make", cdw: "lib" } }, '"verify.cdw" is not a known field'],
  ])("refuses %j", (fields, message) => {
    const error = expect.objectContaining({ code: "invalid-plan", message: expect.stringContaining(message) });
    expect(() => planWith(fields)).toThrow(error);
  });

  it("refuses what is no plan at all", () => {
    expect(() => definePlan(null)).toThrow("The plan must be a set of fields, but is null");
    expect(() => definePlan({ tasks: [null] })).toThrow("Task number 1 must be a set of fields");
  });
});

it("changes a plan's digest with its commands, and not with its progress", () => {
  expect(planDigest(planWith({ status: "completed" }))).toBe(planDigest(planWith({})));
  expect(planDigest(planWith({ verify: "make" }))).not.toBe(planDigest(planWith({})));
});
