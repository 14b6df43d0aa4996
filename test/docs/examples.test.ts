import { mkdirSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import type { AgentAdapter, Ask } from "@plangate/core";
import { answer, resumeRun, type StartOptions, startRun } from "@plangate/runtime";
import { scriptedAdapter } from "@plangate/testing";
import { onTestFinished, test, vi } from "vitest";
import { createProject } from "../../packages/runtime/src/repository/test-support.ts";
import { filesIn, root } from "./pages.ts";
import "../../examples/docs/store-suite.ts";

const tasks = [{ id: "limit", title: "Limit requests", writes: ["src/limit.js"] }];
const workers = () =>
  scriptedAdapter({ roles: { plan: { reply: { tasks } }, implement: { files: { "src/limit.js": "100;\n" } } } });

/** A host's module, whose adapter keeps its dialog and task list but has scripted workers. No host starts. */
async function scriptedHost(name: string, original: () => Promise<unknown>) {
  const module = (await original()) as Record<string, (options: unknown) => AgentAdapter>;
  function create(options: unknown) {
    const { host, askUserQuestion, taskListCalls } = module[name]?.(options) ?? {};
    return { ...workers(), host, askUserQuestion, taskListCalls };
  }
  return { [name]: create };
}

vi.mock("plangate/claude", (original) => scriptedHost("claude", original));
vi.mock("plangate/codex", (original) => scriptedHost("codex", original));
vi.mock("plangate/opencode", (original) => scriptedHost("opencode", original));

vi.mock("plangate", async (original) => ({
  ...(await original<object>()),
  askInTerminal: (): Ask => (questions) => questions.map(({ id }) => ({ question: id, value: "execute" })),
}));

// The local runner stands in for a cluster. The Temporal package's own tests use a real server.
vi.mock("@plangate/temporal", () => ({
  startWorker: async () => ({ stopped: Promise.resolve() }),
  connect: async () => ({
    startRun: (options: StartOptions) => startRun({ ...options, adapter: workers() }),
    resumeRun: (options: StartOptions) => resumeRun({ ...options, adapter: workers() }),
    answer,
    close() {},
  }),
}));
vi.mock("@plangate/temporal/workflow", () => ({ sessionWorkflow: (definitions: unknown) => definitions }));

/** Makes a new project the process's folder, with a home of its own and a `my-agent` that only plans. */
async function enterProject(): Promise<void> {
  const project = await createProject({ files: { "README.md": "An API.\n" } });
  const programs = join(project.home, "bin");
  mkdirSync(programs);
  const reply = JSON.stringify({ conflict_risk: "none", tasks });
  writeFileSync(join(programs, "my-agent"), `#!/bin/sh\necho '${reply}'\n`, { mode: 0o755 });
  vi.stubEnv("PATH", programs + delimiter + process.env.PATH);
  vi.spyOn(console, "log").mockImplementation(() => {});
  process.chdir(project.root);
  onTestFinished(() => process.chdir(root));
}

// The examples hold their own assertions, mostly just below the lines that the manual quotes.
test.each(filesIn("examples/docs").filter((file) => !file.endsWith("store-suite.ts")))("%s runs", async (file) => {
  await enterProject();
  await import(join(root, file));
});
