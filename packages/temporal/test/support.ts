import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, writeFileSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { tmpdir } from "node:os";
import { basename, dirname, join } from "node:path";
import { setTimeout as delay } from "node:timers/promises";
import { createCodec } from "@plangate/temporal";
import { Client, Connection } from "@temporalio/client";
import { DefaultLogger, Runtime, Worker } from "@temporalio/worker";
import { execa } from "execa";
import type { Ask, TaskInput } from "plangate";
import type { TestContext } from "vitest";

Runtime.install({
  logger: new DefaultLogger("ERROR"),
  telemetryOptions: { logging: { filter: { core: "ERROR", other: "ERROR" } } },
  shutdownSignals: [],
});

export const bundle = readFileSync(join(tmpdir(), "bundle.js"), "utf8");

export async function until(condition: () => unknown): Promise<void> {
  while (!(await condition())) await delay(100);
}

export async function freePort(): Promise<number> {
  const server = createServer();
  await new Promise<void>((resolve) => server.listen(0, "127.0.0.1", resolve));
  const { port } = server.address() as AddressInfo;
  await new Promise((resolve) => server.close(resolve));
  return port;
}

/** Temporal's dev server on loopback, with its state in a file. */
export async function startServer() {
  const port = await freePort();
  const address = `127.0.0.1:${port}`;
  const file = join(mkdtempSync(join(tmpdir(), "server-")), "temporal.db");
  const flags = ["--headless", "--ip", "127.0.0.1", "--port", `${port}`, "--db-filename", file];
  flags.push("--sqlite-pragma", "journal_mode=WAL", "--sqlite-pragma", "synchronous=OFF");
  flags.push("--dynamic-config-value", "frontend.enableServerVersionCheck=false");
  const launch = () =>
    execa("temporal", ["server", "start-dev", ...flags], {
      env: { TEMPORAL_VERSION_CHECK_DISABLED: "1" },
      stdout: "ignore",
      reject: false,
    });
  let server: ReturnType<typeof launch>;
  const open = async () => {
    const connection = await Connection.connect({ address, connectTimeout: 500 });
    await connection.workflowService.describeNamespace({ namespace: "default" }).finally(() => connection.close());
    return true;
  };
  async function start(): Promise<void> {
    server = launch();
    await until(async () => {
      if (server.exitCode !== null) throw new Error(`Temporal did not start: ${(await server).stderr}`);
      return open().catch(() => false);
    });
  }
  await start();
  return { address, start, kill: async () => void (server.kill("SIGKILL") && (await server)) };
}

/** A remote with one commit, and a task queue of its own. */
export function createProject(address: string, files: Record<string, string> = {}) {
  const folder = mkdtempSync(join(tmpdir(), "project-"));
  const remote = join(folder, "remote.git");
  const gitIn = (cwd: string, ...args: string[]) =>
    execFileSync("git", ["-c", "user.name=Test", "-c", "user.email=test@example.com", ...args], {
      cwd,
      encoding: "utf8",
      stdio: "pipe",
    }).trim();
  function clone(): string {
    const path = mkdtempSync(join(folder, "clone-"));
    gitIn(folder, "clone", remote, path);
    return path;
  }
  const repository = join(folder, "first");
  function commit(changed: Record<string, string>): void {
    for (const [path, text] of Object.entries(changed)) {
      mkdirSync(dirname(join(repository, path)), { recursive: true });
      writeFileSync(join(repository, path), text);
    }
    gitIn(repository, "add", ".");
    gitIn(repository, "commit", "--message", "Start");
    gitIn(repository, "push", "origin", "HEAD:main");
  }
  gitIn(folder, "init", "--bare", "--initial-branch=main", remote);
  gitIn(folder, "clone", remote, repository);
  commit({ "README.md": "A project.\n", ...files });
  const git = (...args: string[]) => gitIn(remote, ...args);
  return {
    ...{ folder, remote, clone, commit, git, gitIn },
    cluster: { address, taskQueue: basename(folder), repository },
    /** The titles of the commits that a branch adds, sorted. */
    landed: (branch: string | null) => git("log", "--format=%s", `main..${branch}`).split("\n").sort(),
  };
}

export type Project = ReturnType<typeof createProject>;

/** A machine in a process of its own, with a clone of its own. */
export async function spawnMachine({ onTestFinished }: TestContext, project: Project, options: object, env = {}) {
  const given = { ...project.cluster, folder: project.folder, repository: project.clone(), ...options };
  const machine = execa("node", [join(import.meta.dirname, "machine.js"), JSON.stringify(given)], {
    env,
    reject: false,
    forceKillAfterDelay: false,
  });
  onTestFinished(async () => void (machine.kill("SIGKILL") && (await machine)));
  await new Promise((resolve, reject) => {
    machine.stdout.once("data", resolve);
    void machine.then(({ stderr }) => reject(new Error(stderr)));
  });
  return { process: machine, repository: given.repository };
}

/** Temporal's own view of a session: the history of each of its Temporal runs, oldest first. */
export async function historiesOf({ cluster }: Project, session: string) {
  const connection = await Connection.connect(cluster);
  const { workflow } = new Client({ connection });
  const histories = [];
  for (let run: string | undefined; run !== ""; ) {
    const history = await workflow.getHandle(session, run).fetchHistory();
    histories.unshift(history);
    run = history.events?.[0]?.workflowExecutionStartedEventAttributes?.continuedExecutionRunId ?? "";
  }
  await connection.close();
  return histories;
}

export function replay({ cluster }: Project, session: string, history: unknown): Promise<void> {
  const options = { workflowBundle: { code: bundle }, dataConverter: { payloadCodecs: [createCodec(cluster)] } };
  return Worker.runReplayHistory(options, history, session);
}

export const tdd = (id: string, dependsOn: string[] = []): TaskInput => ({
  ...{ id, title: `Add ${id}`, dependsOn },
  ...{ writes: [`src/${id}.js`, `test/${id}.test.sh`], verify: `sh test/${id}.test.sh` },
});

export const direct = (id: string, dependsOn: string[] = []): TaskInput => ({
  ...tdd(id, dependsOn),
  ...{ writes: [`src/${id}.js`], verify: `grep -q ${id} src/${id}.js` },
});

export const takeFirst: Ask = (questions) =>
  questions.map(({ id, options }) => ({ question: id, value: options[0]?.id ?? "" }));
