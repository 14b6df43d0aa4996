import { spawn } from "node:child_process";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { PassThrough } from "node:stream";
import { fileURLToPath } from "node:url";
import type { TaskInput } from "@plangate/core";
import { onTestFinished, vi } from "vitest";
import { contents, createProject, write } from "../../runtime/src/repository/test-support.ts";
import { temporaryFolder } from "../../runtime/src/test-support.ts";
import { isolatedEnvironment } from "../../testing/src/model/environment.ts";
import { type CliOptions, runCli } from "./index.ts";

/** The smallest adapter. It logs each worker, writes `<task>.txt`, and waits for as long as a file `hold` exists. */
const hostModule = `
import { appendFileSync, existsSync, writeFileSync } from "node:fs";
import { setTimeout as delay } from "node:timers/promises";

const beside = (name) => new URL(name, import.meta.url);
appendFileSync(beside("loads"), "loaded\\n");
const replies = {
  context: { conflict_risk: "none" },
  plan: { tasks: [{ id: "one", title: "Planned", writes: ["one.txt"], acceptance: ["It exists"] }] },
  verify: { findings: [] },
  implement: { outcome: "done", summary: "Wrote it." },
  audit: { outcome: "sufficient", summary: "Looks right." },
};
const requests = new Map();

export default {
  contract: 1,
  host: "fake",
  async spawn(request) {
    appendFileSync(beside("workers"), [request.role, request.task, request.model].join(" ").trim() + "\\n");
    requests.set(request.id, request);
    return { id: request.id };
  },
  async wait({ id }, { signal }) {
    const { role, task, cwd, report } = requests.get(id);
    report({ kind: "tool", text: "Thinking hard" });
    while (existsSync(beside("hold"))) await delay(20, null, { signal });
    if (role === "implement") writeFileSync(cwd + "/" + task + ".txt", "done");
    return { status: "completed", text: "", output: replies[role], usage: { inputTokens: 100, outputTokens: 10 } };
  },
  async close() {
    while (existsSync(beside("stubborn"))) await delay(20);
  },
};
`;

const bin = fileURLToPath(new URL("../bin/plangate.js", import.meta.url));

export const task = (id: string, fields: Partial<TaskInput> = {}): TaskInput => ({
  id,
  title: `Task ${id}`,
  writes: `${id}.txt`,
  ...fields,
});

export const planOf = (...tasks: TaskInput[]): string => JSON.stringify({ goal: "The goal", tasks });

export const eventually = (check: () => unknown) => vi.waitFor(check, { timeout: 100_000, interval: 20 });

/** A stream that keeps what is written to it. */
export function capture(fields: { isTTY?: boolean; columns?: number; rows?: number } = {}) {
  const stream = Object.assign(new PassThrough({ encoding: "utf8" }), fields, { text: "" });
  return stream.on("data", (chunk) => {
    stream.text += chunk;
  });
}

function resultOf(code: number | null, stdout: string, stderr: string) {
  return {
    ...{ code, stdout, stderr },
    lastLine: stdout.trimEnd().split("\n").at(-1)?.trim(),
    get json() {
      return JSON.parse(stdout);
    },
  };
}

/** A git project with these files, and a host module beside it. */
export async function setUp(files: Record<string, string> = { "plan.json": planOf(task("one")) }) {
  // The command looks for hosts on its PATH, and must never find this machine's. This comes first, to stay out of the
  // project's own temporary folder, which tests expect to find empty.
  const { PATH } = isolatedEnvironment(temporaryFolder(), []);
  const { root, home, user, options } = await createProject({ files });
  write(home, { "host.mjs": hostModule });
  const env = { ...options.env, PATH };
  const logged = (name: string) => (existsSync(join(home, name)) ? contents(home, name).split("\n").slice(0, -1) : []);

  async function cli(args: string[], overrides: Partial<CliOptions> = {}) {
    const [stdout, stderr] = [capture(), capture()];
    const code = await runCli(args, { stdout, stderr, cwd: root, env, ...overrides });
    return resultOf(code, stdout.text, stderr.text);
  }

  /** Starts the built command as a process of its own. */
  function start(args: string[], variables = env) {
    const child = spawn(process.execPath, [bin, ...args], {
      cwd: root,
      env: variables,
      stdio: ["ignore", "pipe", "pipe"],
    });
    const [stdout, stderr] = [child.stdout.pipe(capture()), child.stderr.pipe(capture())];
    const ended = new Promise<ReturnType<typeof resultOf>>((resolve) =>
      child.on("close", (code) => resolve(resultOf(code, stdout.text, stderr.text))),
    );
    onTestFinished(async () => {
      child.kill("SIGKILL");
      await ended;
    });
    return { child, stderr, ended };
  }

  return { root, home, user, env, host: ["--host", "../host.mjs"], cli, start, logged };
}
