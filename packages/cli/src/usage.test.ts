import { writeFileSync } from "node:fs";
import { join } from "node:path";
import type { AgentAdapter, Usage } from "@plangate/core";
import { commandAdapter, readSession, resumeRun, startRun } from "@plangate/runtime";
import { simulate } from "@plangate/testing";
import { expect, test } from "vitest";
import { contents } from "../../runtime/src/repository/test-support.ts";
import { planOf, setUp, task } from "./test-support.ts";

const known = { inputTokens: 100, outputTokens: 10, cost: 0.5 };
const unknown = { inputTokens: null, outputTokens: null, cost: null };
const plan = { goal: "Two", tasks: [task("a"), task("b", { dependsOn: "a" })] };

/** Does each task, and reports the usage that is given for it. */
function host(usageOf: (task: string) => Promise<Usage | undefined> | Usage | undefined): AgentAdapter {
  const tasks = new Map<string, string>();
  return {
    contract: 1,
    host: "own",
    async spawn({ id, task = "", cwd }) {
      writeFileSync(join(cwd, `${task}.txt`), "done");
      tasks.set(id, task);
      return { id };
    },
    async wait({ id }) {
      const usage = await usageOf(tasks.get(id) ?? "");
      return { status: "completed", text: "", output: { outcome: "done", summary: "Wrote it." }, usage };
    },
    async close() {},
  };
}

async function open(adapter: AgentAdapter) {
  const { root, cli } = await setUp({ "plan.json": planOf(...plan.tasks) });
  const run = (...flags: string[]) =>
    cli(["run", "plan.json", "--yes", "--separation", "off", ...flags], { adapters: { own: adapter } });
  const page = () => cli(["view", "--out", "../page.html"]).then(() => contents(root, "../page.html"));
  return { root, cli, run, page };
}

test("a token limit stops the run once a turn reports no tokens, and nothing shows them as zero", async () => {
  const { cli, run } = await open(host(() => undefined));
  const stopped = await run("--max-tokens", "1000");
  expect(stopped.code).toBe(3);
  expect(stopped.stdout).toContain("1 worker, tokens unknown, cost unknown");
  expect(stopped.lastLine).toContain("run --max-tokens none");
  expect((await cli(["status", "--json"])).json).toMatchObject({ code: "tokens-unknown", usage: unknown });
  expect((await run("--max-tokens", "none")).code).toBe(0);
});

test.each([
  ["tokens-unknown", ["--max-tokens", "1000"], ""],
  ["cost-unknown", ["--max-cost", "5"], "price: { input: 1, output: 2 }"],
])("a host that never reports tokens is refused as %s before there is a session", async (code, flags, settings) => {
  const { root, cli, run } = await open(commandAdapter({ command: ["true"] }));
  writeFileSync(join(root, "plangate.yaml"), settings);
  expect((await run("--json", ...flags)).json.error.code).toBe(code);
  expect((await cli(["list", "--json"])).json.sessions).toEqual([]);
});

test("a total that is partly known is a lower bound", async () => {
  const { cli, run, page } = await open(host((id) => (id === "a" ? known : { inputTokens: 7 })));
  expect((await run()).stdout).toContain("at least 117 tokens, at least $0.50");
  expect((await cli(["status", "--json"])).json.usage).toMatchObject({
    ...{ inputTokens: 107, outputTokens: null, cost: null },
    atLeast: { tokens: 117, cost: 0.5 },
  });
  expect(await page()).toContain("<td>at least 7</td><td>unknown</td>");
});

test("a turn that is under way or was interrupted is unknown, and the limits still let the session go on", async () => {
  const { root: cwd } = await setUp();
  const stopping = new AbortController();
  let during: unknown;
  const adapter = host(async (id) => {
    if (id === "a") return known;
    during = (await readSession({ cwd })).usage;
    stopping.abort();
    return new Promise(() => {});
  });
  const options = { cwd, yes: true, separation: "off", limits: { tokens: 1000 } } as const;
  await startRun({ ...options, plan, adapter, signal: stopping.signal }).outcome;
  expect(during).toMatchObject({ ...unknown, atLeast: { tokens: 110, cost: 0.5 } });
  expect(await resumeRun({ ...options, adapter: host(() => known) }).outcome).toMatchObject({
    status: "completed",
    usage: { ...unknown, atLeast: { tokens: 220, cost: 1 } },
  });
});

test.each([
  ["a failed turn", { error: "crashed" }],
  ["an earlier turn of the same worker", { text: "No JSON" }],
])("%s that reported nothing makes the totals unknown", async (_, first) => {
  const tasks = { a: { implement: [first, { usage: known }] } };
  const run = await simulate({ plan, yes: true, separation: "off", tasks, roles: { implement: { usage: known } } });
  expect(run).toMatchObject({ status: "completed", usage: { ...unknown, atLeast: { tokens: 220, cost: 1 } } });
  expect(run.workers[0]?.unreported).toEqual(["inputTokens", "outputTokens", "cost"]);
});

test("a sum of costs keeps no error of binary fractions", async () => {
  const { run } = await open(host((id) => ({ ...known, cost: id === "a" ? 0.1 : 0.2 })));
  expect((await run("--json")).json.usage).toMatchObject({ cost: 0.3, atLeast: { cost: 0.3 } });
});
