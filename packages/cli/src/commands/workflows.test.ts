import { expect, test, vi } from "vitest";
import { contents, write } from "../../../runtime/src/repository/test-support.ts";
import { honestDesign } from "../../../testing/src/scripted/honest-design.ts";
import { honestRound } from "../../../testing/src/scripted/honest-round.ts";
import { setUp, task } from "../test-support.ts";

vi.mock("@plangate/adapter-claude", () => ({ isClaudeInstalled: () => false }));

const replies = {
  explore: { summary: "Some notes.", findings: [{ file: "notes.txt", fact: "It holds the notes." }] },
  review: { issues: [] },
  plan: {
    design: honestDesign,
    tasks: [task("1", { verify: "node --test" }), task("2", { verify: "node --test" })],
    branch: "notes/add-two",
  },
};

const plannerModule = `
import host from "./host.mjs";
const replies = { ...${JSON.stringify(replies)}, interview: ${honestRound} };
const requests = new Map();
export default {
  ...host,
  spawn: (request) => (requests.set(request.id, request), host.spawn(request)),
  async wait(worker, options) {
    const { role, brief } = requests.get(worker.id);
    const reply = replies[role];
    if (!reply) return host.wait(worker, options);
    const usage = { inputTokens: 0, outputTokens: 0 };
    return { status: "completed", text: "", output: reply instanceof Function ? reply(brief) : reply, usage };
  },
};`;

async function setUpWorkflow(workflow: string) {
  const project = await setUp({ "notes.txt": "Notes" });
  const { cli, home } = project;
  write(home, { "planner.mjs": plannerModule });

  /** Gives every open question this answer, expecting them to be of this kind, and runs on. */
  async function reply(kind: string, ...words: string[]) {
    const { questions } = (await cli(["status", "--json"])).json;
    expect([...new Set(questions.map((question) => question.kind))]).toEqual([kind]);
    for (const { id } of questions) expect((await cli(["answer", id, ...words])).stderr).toBe("");
    return cli(["run"]);
  }
  return { ...project, reply, plan: ["plan", "Add two files", "--workflow", workflow, "--host", "../planner.mjs"] };
}

test("steps waits for a person even with --yes, reports each step, and reaches merged code", async () => {
  const { cli, plan, reply, logged, user } = await setUpWorkflow("steps");
  const planned = await cli([...plan, "--yes"]);
  expect([planned.code, logged("workers")]).toEqual([3, ["plan"]]);
  expect(planned.stdout).toMatch(/\n2 {2}Task 2 {2}`2\.txt` .*Do you approve this plan\?/s);

  await reply("approval", "approve");
  await reply("strategy", "branch");
  const { code, stderr } = await reply("branch-name", "accept");
  expect([code, logged("workers")]).toEqual([0, ["plan", "implement 1", "implement 2"]]);
  expect(stderr).toMatch(/notes\/add-two.*Step 1 completed \(1 of 2\).*\[2\] started.*Plan complete: 2 steps/s);

  expect((await cli(["finish"])).code).toBe(0);
  expect(user("git ls-tree --name-only main")).toBe("1.txt\n2.txt\nnotes.txt");
  expect(user("git status --porcelain")).toBe("");
});

test("design interviews for as long as the person wants, and reaches merged code", async () => {
  const { cli, plan, reply, root, user } = await setUpWorkflow("design");
  const asked = await cli(plan);
  expect([asked.code, asked.stdout]).toEqual([3, expect.stringContaining("`notes.txt`: It holds the notes.")]);

  await reply("interview", "1");
  await reply("interview-end", "continue");
  expect((await reply("interview-areas", "edge-cases,performance")).stdout).toMatch(/on edge-cases.*on performance/s);
  await reply("interview", "other", "Keep", "them", "short");
  const { stdout } = await reply("interview-end", "sufficient");
  expect(stdout).toMatch(/Interview: 2 rounds.*Review: passed.*Do you approve this plan\?/s);
  expect(contents(root, /docs\/plans\/[\w.-]+/.exec(stdout)[0])).toContain("Keep them short");

  expect((await reply("approval", "approve")).stderr).toContain("[verify] completed");
  expect((await cli(["finish"])).code).toBe(0);
  expect(user("git ls-tree --name-only main")).toBe("1.txt\n2.txt\ndocs\nnotes.txt");
});

test("--skip-interview still waits for approval", async () => {
  const { cli, plan, logged } = await setUpWorkflow("design");
  const { code, json } = await cli([...plan, "--skip-interview", "--json"]);
  expect([code, json.questions.map(({ kind }) => kind)]).toEqual([3, ["approval"]]);
  expect(logged("workers")).toEqual(["explore", "explore", "explore", "plan", "review", "plan"]);
});

test("--auto approves a design, and shows its summary without the markup", async () => {
  const { cli, plan } = await setUpWorkflow("design");
  const { stderr } = await cli([...plan, "--auto", "--max-tokens", "1"]);
  expect(stderr).toContain("Approved by policy (yes).");
  expect(stderr).toMatch(/^Design summary\n\n• Complexity: trivial\n• Interview: 0 rounds$/m);
  expect(stderr).toContain("\nverify  [VERIFY] ");
  expect((await cli(["status"])).stdout).not.toContain("Design summary");
});

test("a session is not resumed with another workflow", async () => {
  const { cli, plan } = await setUpWorkflow("steps");
  const before = (await cli([...plan, "--json"])).json;
  const { code, stderr } = await cli(["plan", "--workflow", "design"]);
  expect([code, stderr]).toEqual([2, expect.stringContaining('belongs to workflow "steps", not "design".')]);
  expect((await cli(["plan", "--workflow", "steps", "--json"])).json.questions).toEqual(before.questions);
});

// This runs the built command: build first.
test.each([
  ["zh-CN", "是否批准此计划？"],
  ["ko", "이 계획을 승인하시겠습니까?"],
  ["pt-BR", "Você aprova este plano?"],
])("the built command loads %s, and the session keeps it", async (language, question) => {
  const { start, plan } = await setUpWorkflow("steps");
  expect((await start([...plan, "--language", language]).ended).stdout).toContain(question);
  expect((await start(["status"]).ended).stdout).toContain(question);
});
