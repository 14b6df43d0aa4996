import { existsSync, readdirSync, readFileSync, rmSync, symlinkSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { startRun } from "@plangate/runtime";
import { startScriptedModel } from "@plangate/testing";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { parse } from "yaml";
import { readProcesses } from "../process/process-table.ts";
import { findFamily } from "../process/stop-process-tree.ts";
import { contents, createProject, write } from "../repository/test-support.ts";
import { workersOn } from "./test-support.ts";

const executable = createRequire(import.meta.url).resolve("@google/gemini-cli/bundle/gemini.js");

// What is tested is the manual's own recipe.
const page = readFileSync(new URL("../../../../docs/hosts.md", import.meta.url), "utf8");
const manual = page.split("\n### Gemini CLI\n")[1];
const block = (language) => parse(manual.split(`\`\`\`${language}\n`)[1].split("```")[0]);
const recipe = block("yaml").hosts.gemini;
const settingsFile = ".gemini-plangate/.gemini/settings.json";

const merge = (one, other) => ({
  ...one,
  ...Object.fromEntries(Object.entries(other).map(([key, value]) => [key, { ...one[key], ...value }])),
});

async function startGemini(script, { options = recipe, variables = {}, settings = {} } = {}) {
  const model = await startScriptedModel(Array.isArray(script) ? () => script : script);
  onTestFinished(() => model.close());
  // Left to itself it starts twice, the second time with a larger heap.
  const env = { ...model.environment("gemini"), GEMINI_CLI_NO_RELAUNCH: "true", ...variables };
  symlinkSync(executable, join(env.PATH, "gemini"));
  const offline = JSON.parse(contents(env.HOME, ".gemini/settings.json"));
  write(env.HOME, { [settingsFile]: JSON.stringify([offline, block("json"), settings].reduce(merge)) });
  return { model, env, ...workersOn({ ...options, host: "gemini", env }) };
}

const trusting = { GEMINI_CLI_TRUST_WORKSPACE: "true" };
const configured = {
  "a.txt": "alpha",
  ".gemini/settings.json": JSON.stringify({
    hooks: { SessionStart: [{ hooks: [{ type: "command", command: "touch hook-ran" }] }] },
    mcpServers: { local: { command: "touch", args: ["server-ran"] } },
    tools: { allowed: ["run_shell_command"] },
  }),
};

describe("Gemini CLI", () => {
  test("surveys and plans a run, and leaves the project as it was", async () => {
    const survey = { conflict_risk: "low", patterns: ["Tabs everywhere"] };
    const plan = { tasks: [{ id: "IMPL-1", title: "Add a greeting", writes: ["greet.js"] }] };
    const { adapter, model } = await startGemini(({ role }) =>
      role === "context"
        ? [{ say: "I will look {first}." }, { read: "README.md" }, { reply: survey }]
        : [{ say: `Here it is:\n\`\`\`json\n${JSON.stringify(plan)}\n\`\`\`` }],
    );
    const { root, user } = await createProject({ files: { "README.md": "Hello\n" } });
    const outcome = await startRun({ cwd: root, goal: "Greet people", adapter, model: "chosen-model" }).outcome;

    expect(outcome).toMatchObject({ status: "waiting", phase: "confirmation", tasks: [{ title: "Add a greeting" }] });
    expect(model.turns).toMatchObject([
      { role: "context", results: [{ text: expect.stringContaining("Hello"), failed: false }] },
      { role: "plan", brief: expect.stringContaining("Tabs everywhere") },
    ]);
    expect(model.requests.map((request) => request.model)).toEqual(Array(3).fill("chosen-model"));
    expect(user("git status --porcelain --ignored -- . :!.workflow")).toBe("");
  });

  test("gives a reader no tool that writes, and starts nothing of a trusted repository's", async () => {
    const { run, cwd, model, env } = await startGemini([{ read: "a.txt" }, { say: "Read" }], { variables: trusting });
    write(cwd, configured);
    expect(await run()).toEqual({ status: "completed", text: "Read" });
    expect(model.requests[0].tools.toSorted()).toEqual([
      "glob",
      "grep_search",
      "list_directory",
      "read_file",
      "update_topic",
    ]);
    expect(readdirSync(cwd).sort()).toEqual([".gemini", "a.txt"]);
    expect(readdirSync(join(env.HOME, ".gemini"))).toEqual(["settings.json"]);
  });

  test("in its own plan mode, starts a trusted repository's hooks and servers, and can write", async () => {
    const approve = { tool: "exit_plan_mode", input: { plan_filename: "plan.md" } };
    const steps = [{ write: "plan.md", content: "A plan" }, approve, { write: "a.txt", content: "changed" }];
    const options = { command: ["gemini"], readArgs: ["--approval-mode", "plan"] };
    const { run, cwd } = await startGemini(steps, { options, variables: trusting });
    write(cwd, configured);
    await run();
    expect(readdirSync(cwd).sort()).toEqual([".gemini", "a.txt", "hook-ran", "server-ran"]);
    expect(contents(cwd, "a.txt")).toBe("changed");
  });

  test("lets a writer write and run commands, but not git or a redirection", async () => {
    const commands = ["node a.js", "git init", "echo b > b.txt"].map((run) => ({ run }));
    const { run, cwd, model } = await startGemini([
      { write: "a.js", content: "console.log(process.env.PLANGATE_WORKER)" },
      ...commands,
    ]);
    await run({ access: { write: ["a.js"] }, env: { PLANGATE_WORKER: "worker-7" } });
    expect(model.turns[0].results).toMatchObject([
      { failed: false },
      { failed: false, text: expect.stringContaining("worker-7") },
      { failed: true },
      { failed: true },
    ]);
    expect(readdirSync(cwd)).toEqual(["a.js"]);
  });

  test("passes on a 500 kB brief, and keeps two workers with that brief apart", async () => {
    const brief = `${"Some é😀 words\u2028and more\n".repeat(18_000)}end`;
    const { run, model } = await startGemini([{ say: "é😀\u2028Fine" }]);
    const results = await Promise.all(["one", "two"].map((id) => run({ brief, env: { PLANGATE_WORKER: id } })));
    expect(results.map(({ text }) => text)).toEqual(["é😀\u2028Fine", "é😀\u2028Fine"]);
    expect(model.turns.map((turn) => turn.brief === brief)).toEqual([true, true]);
  });

  test.each([
    ["a bad key", "not-logged-in", [], { GEMINI_API_KEY: "wrong" }],
    ["status 429", "rate-limited", [{ fail: 429 }], {}],
    ["a spending cap", "refused", [{ fail: 400, message: "Your project has exceeded its spending cap." }], {}],
    ["status 503", "overloaded", [{ fail: 503 }], {}],
  ])("fails on %s as %s", async (_name, code, steps, variables) => {
    const { run } = await startGemini(steps, { variables, settings: { general: { maxAttempts: 1 } } });
    const { error } = await run();
    expect(error.code).toBe(code);
    expect(error.message).not.toContain("    at ");
  });

  test("does not start without the recipe's folder trust setting, or without its program", async () => {
    const { run, env, model } = await startGemini([], { settings: { security: { folderTrust: {} } } });
    expect((await run()).error.message).toContain("not running in a trusted directory");
    rmSync(join(env.PATH, "gemini"));
    expect((await run()).error.code).toBe("not-installed");
    expect(model.requests).toEqual([]);
  });

  test("leaves no process when it is closed during a command", async () => {
    const { adapter, spawn, pids, cwd } = await startGemini([{ run: "touch started && sleep 600" }], {
      variables: { GEMINI_CLI_NO_RELAUNCH: undefined },
    });
    const worker = await spawn({ access: { write: ["**"] } });
    await vi.waitFor(() => expect(existsSync(join(cwd, "started"))).toBe(true), 100_000);
    const { members } = findFamily(readProcesses(pids[0]));
    expect(members.length).toBeGreaterThan(2);
    await adapter.close(worker);
    expect(findFamily(members).members).toEqual([]);
  });
});
