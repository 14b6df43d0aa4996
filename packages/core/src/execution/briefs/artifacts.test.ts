import { expect, it } from "vitest";
import { planOf } from "../../plan/graph/test-support.ts";
import { attachArtifacts, describeBrainstorm } from "./artifacts.ts";

const folder = ".workflow/active/WFS-shop";
const roles = ["product-manager", "ui-designer", "system-architect", "data-architect", "subject-matter-expert"];
const brainstorm = [
  "topic-framework.md",
  "guidance-specification.md",
  ...roles.map((role) => `${role}/analysis.md`),
].map((file) => `.brainstorming/${file}`);

it.each([
  [{ title: "Build the guide" }, ["product-manager"]],
  [{ writes: "src/CartButton.ts" }, ["product-manager", "ui-designer"]],
  [{ title: "Add order endpoints" }, ["data-architect", "product-manager", "system-architect"]],
  [{ description: "Apply the pricing rules" }, ["product-manager", "subject-matter-expert"]],
])("maps %j to its roles", (fields, expected) => {
  const [task] = attachArtifacts(planOf({ a: fields }).tasks, { folder, brainstorm, hasConflicts: false });
  expect(task.artifacts.flatMap(({ path }) => /([^/]+)\/analysis/.exec(path)?.[1] ?? [])).toEqual(expected);
});

it("ranks the session's documents with a task's own, drops what is gone, and changes nothing a second time", () => {
  const { tasks } = planOf({ a: { artifacts: ["docs/own.md", `${folder}/.brainstorming/gone.md`] } });
  const session = { folder, brainstorm, hasConflicts: true };
  const attached = attachArtifacts(tasks, session);
  expect(attached[0].artifacts.map(({ path, priority }) => [path.split("/").at(-1), priority])).toEqual([
    ["context-package.json", "critical"],
    ["analysis.md", "highest"],
    ["conflict-resolution.json", "high"],
    ["guidance-specification.md", "medium"],
    ["own.md", undefined],
  ]);
  expect(attachArtifacts(attached, session)).toEqual(attached);
  expect(tasks[0].artifacts).toHaveLength(2);
});

it("describes a brainstorm, the most important first", () => {
  expect(describeBrainstorm(folder, brainstorm)).toMatch(
    /analysis\.md.*guidance-spec.*topic-framework.*Background only/s,
  );
  expect(describeBrainstorm(folder, [])).toBe("");
});
