import { parseYaml } from "@plangate/core/formats";
import { expect, test, vi } from "vitest";
import { feature, milestone, split } from "../../../core/src/workflows/milestones/test-support.ts";
import { contents, write } from "../../../runtime/src/repository/test-support.ts";
import { planOf, setUp, task } from "../test-support.ts";

vi.mock("@plangate/adapter-claude", () => ({ isClaudeInstalled: () => false }));
vi.mock("@plangate/adapter-codex", () => ({ isCodexInstalled: () => true }));

const verification = { ...feature("one").verification, command: "grep -q Notes notes.txt" };
const features = [feature("one", { verification }), feature("two", { verification, after: [1], gate: "confirm" })];
const summary = { project: "Notes", features };
const step = (name: string) => milestone(name, { writes: ["*.txt"], verify: ["node --test"], untestable: true });

/** It plans two milestones for the feature `two` at first, and otherwise one. */
const plannerModule = (capabilities: object) => `
import host from "./host.mjs";
const [short, long] = ${JSON.stringify([split(step("a")), split(step("b"), step("c"))].map(({ reply }) => ({ ...reply, verification })))};
const requests = new Map();
export default {
  ...host,
  capabilities: ${JSON.stringify(capabilities)},
  spawn: (request) => (requests.set(request.id, request), host.spawn(request)),
  async wait(worker, options) {
    const { role, brief } = requests.get(worker.id);
    const isLong = brief.includes('"title":"two"') && !brief.includes("Fewer");
    const output = { interview: ${JSON.stringify(summary)}, plan: isLong ? long : short }[role];
    return output ? { status: "completed", text: "", output, usage: { inputTokens: 1, outputTokens: 0 } } : host.wait(worker, options);
  },
};`;

async function setUpBatch(files = {}, capabilities = {}) {
  const project = await setUp({ "notes.txt": "Notes", ...files });
  const { cli, home, root } = project;
  write(home, { "planner.mjs": plannerModule(capabilities) });

  async function reply(kind: string, value: string) {
    const [question] = (await cli(["status", "--json"])).json.questions;
    expect(question.kind).toBe(kind);
    await cli(["answer", question.id, value]);
    return cli(["run"]);
  }
  const yaml = (name: string) => parseYaml(contents(root, `.pipeline/${name}.yaml`), name).value;
  return { ...project, reply, yaml, plan: ["plan", "Two features", "--batch", "--yes", "--host", "../planner.mjs"] };
}

test("a batch reaches merged code through a queue edit, an edited prompt and a replan", async () => {
  const { cli, plan, reply, root, user, yaml } = await setUpBatch();
  expect((await cli(plan)).stdout).toMatch(/\nF002 [^\n]* confirm [^\n]* two\n.*Do you approve this plan\?/s);
  await cli(["queue", "add", "Early", "--gate", "confirm"]);
  write(root, { ".pipeline/prompts/02-add-c.md": "Mine" });

  const { stderr } = await reply("approval", "approve");
  expect(stderr).toContain("02-add-c.md was edited by hand");
  expect(stderr).toContain("took the id F001 while this batch was being planned. It is now F003.");
  await cli(["queue", "prioritize", "F003", "90"]);
  await cli(["run"]);

  await cli(["replan", "Fewer"]);
  expect((await reply("split", "cancel")).stdout).toMatch(/F002-M02.*Start F002, two\?/s);
  await cli(["replan", "Fewer"]);
  await reply("split", "confirm");
  await reply("approval", "approve");
  expect(yaml("feature-queue").features.find(({ id }) => id === "F002").milestones).toMatchObject([{ title: "Add a" }]);
  expect(yaml("metrics").milestones.find(({ id }) => id === "F002-M02").status).toBe("dropped");

  await reply("start", "start");
  await reply("start", "start");
  await reply("split", "confirm");
  expect((await reply("approval", "approve")).code).toBe(0);
  expect((await cli(["finish"])).code).toBe(0);
  expect(user("git ls-tree --name-only main")).toBe("F001-M01.txt\nF002-M01.txt\nF003-M01.txt\nnotes.txt");
  expect(contents(root, ".pipeline/prompts/02-add-c.md")).toBe("Mine");
});

test("cancelling closes the cycle, unless a later one has begun", async () => {
  const config = "pipeline:\n  prompts_dir: ours\n";
  const { cli, plan, yaml, root } = await setUpBatch({ ".pipeline/config.yaml": config });
  const first = (await cli([...plan, "--json"])).json.session;
  const second = (await cli([...plan.with(1, "More"), "--json"])).json.session;
  await cli(["cancel", "--session", first]);
  expect(yaml("cycle").cycle).toMatchObject({ number: 2, status: "active" });
  await cli(["cancel", "--session", second]);
  expect(yaml("cycle").cycle).toMatchObject({ number: 2, status: "cancelled", finished: expect.any(String) });
  expect(yaml("metrics").cycles.at(-1)).toMatchObject({ id: "C2", token_count: 3 });
  expect(contents(root, ".pipeline/config.yaml")).toBe(config);
});

test("a backend that cannot be opened stops only the workflow that offers it", async () => {
  const files = { "plan.json": planOf(task("one")), "plangate.yaml": "hosts: { codex: { url: x } }" };
  const { cli, plan } = await setUpBatch(files, { backends: { here: "fake", there: "codex" } });
  expect((await cli(plan)).stderr).toContain('The host codex has no setting "url"');
  expect((await cli(["run", "plan.json", "--yes", "--host", "../planner.mjs"])).code).toBe(0);
});
