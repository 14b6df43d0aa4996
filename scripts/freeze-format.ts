// Saves sessions of today's stored format, which every later version must finish: npx tsx scripts/freeze-format.ts 1.1
import { execFileSync } from "node:child_process";
import * as fs from "node:fs";
import { hostname, tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { setTimeout as delay } from "node:timers/promises";
import { fileStore, startRun } from "@plangate/runtime";
import { format, listNames } from "../packages/runtime/src/store/session-files.ts";
import { laterScenarios } from "../test/stored-format/later-scenarios.ts";
import { storedNames } from "../test/stored-format/names.ts";
import { folderOf, type SavedSession, writeSaved } from "../test/stored-format/saved-session.ts";
import { person, type Scenario, scenarios, workersFor } from "../test/stored-format/scenarios.ts";

const [set = ""] = process.argv.slice(2);
if (Number.parseInt(set, 10) !== format || fs.existsSync(folderOf(set))) {
  console.error(`Name a new set of format ${format}, such as ${format}.2. One that is released is never saved again.`);
  process.exit(1);
}

const epoch = Date.UTC(2025, 0, 1);
Date.now = () => epoch;
const home = fs.realpathSync(fs.mkdtempSync(join(tmpdir(), "plangate-freeze-")));
const date = new Date(epoch).toISOString();
process.env = {
  ...{ PATH: process.env.PATH, HOME: home, TMPDIR: home },
  ...{ GIT_CONFIG_NOSYSTEM: "1", GIT_AUTHOR_DATE: date, GIT_COMMITTER_DATE: date },
};
fs.writeFileSync(join(home, ".gitconfig"), "[user]\nname = User\nemail = user@example.com\n");
const git = (cwd: string, ...args: string[]) => execFileSync("git", args, { cwd, env: process.env, stdio: "pipe" });

/** Replaces what only this machine knows: its runner, and when its files changed. */
function anonymous(key: string, value: unknown): unknown {
  if (!(value instanceof Object)) return value;
  if (key === "owner") return { host: "elsewhere", pid: 1, start: "1", run: "1" };
  return key === "changedAt" ? Object.fromEntries(Object.keys(value).map((path) => [path, epoch - 1000])) : value;
}

const elsewhere = (text: string): string => text.replaceAll(home, "/elsewhere");

async function capture(cwd: string): Promise<SavedSession> {
  const copy = `${cwd}-copy`;
  const left = /^\/\.git\/(?!plangate$|plangate\/documents)/;
  fs.cpSync(cwd, copy, { recursive: true, filter: (path) => !left.test(path.slice(cwd.length)) });
  const [from, to] = [fileStore(join(cwd, ".git/plangate")), fileStore(join(copy, ".git/plangate"))];
  for (const session of await from.list()) {
    for (const commit of await from.read(session, 0)) {
      await to.append(session, JSON.parse(elsewhere(JSON.stringify(commit, anonymous))));
    }
    const logs = `.git/plangate/sessions/${session}/logs`;
    fs.mkdirSync(join(copy, logs));
    for (const name of listNames(join(cwd, logs)))
      fs.writeFileSync(join(copy, logs, name), elsewhere(fs.readFileSync(join(cwd, logs, name), "utf8")));
  }
  const paths = fs.readdirSync(copy, { recursive: true, encoding: "utf8" }).sort();
  const files = Object.fromEntries(
    paths.flatMap((path) =>
      fs.statSync(join(copy, path)).isFile() ? [[path, fs.readFileSync(join(copy, path), "utf8")]] : [],
    ),
  );
  const leak = Object.keys(files).find((path) => [home, `"${hostname()}"`].some((own) => files[path]?.includes(own)));
  if (leak) throw new Error(`${leak} names this machine.`);
  const bundle = git(cwd, "bundle", "create", "-", "--all").toString("base64");
  return { files, bundle, worktrees: [] };
}

function createProject(files: Scenario["files"]): string {
  const cwd = fs.mkdtempSync(join(home, "project-"));
  for (const [path, text] of Object.entries({ "README.md": "# Numbers\n", ...files })) {
    fs.mkdirSync(dirname(join(cwd, path)), { recursive: true });
    fs.writeFileSync(join(cwd, path), text);
  }
  git(cwd, "init", "--initial-branch=main");
  git(cwd, "add", ".");
  git(cwd, "commit", "--message=Start");
  return cwd;
}

async function runUntil(scenario: Scenario, stop: "question" | "worker"): Promise<SavedSession> {
  const cwd = createProject(scenario.files);
  const runner = new AbortController();
  let saved: SavedSession | undefined;
  const adapter = workersFor(scenario, async ({ role, task }) => {
    if (stop !== "worker" || !scenario.worker.test(`${role} ${task}`)) return;
    // Once the runner has stored the worker's start, this is what a kill would leave.
    await delay(2000);
    saved = await capture(cwd);
    runner.abort();
  });
  const ask = person(stop === "question" ? scenario.question : undefined);
  const report = await startRun({ ...scenario.start, cwd, adapter, ask, by: "user", signal: runner.signal }).outcome;
  if (stop === "question" && report.questions[0]?.kind === scenario.question) saved = await capture(cwd);
  if (saved) return saved;
  throw new Error(`The run never reached its ${stop}: ${report.reason ?? report.questions[0]?.text}`);
}

try {
  const sessions = new Map<string, SavedSession>();
  for (const [name, scenario] of Object.entries(scenarios)) {
    for (const stop of ["question", "worker"] as const) {
      console.log(`${name}-${stop}`);
      sessions.set(`${name}-${stop}`, await runUntil(scenario, stop));
    }
  }
  for (const [name, { files, begin }] of Object.entries(laterScenarios)) {
    console.log(name);
    const cwd = createProject(files);
    await begin({ cwd, by: "user" });
    sessions.set(name, await capture(cwd));
  }
  fs.mkdirSync(folderOf(set), { recursive: true });
  for (const [name, saved] of sessions) writeSaved(set, name, saved);
  const names = Object.entries(storedNames()).flatMap(([kind, all]) => all.map((name) => `${kind} ${name}\n`));
  fs.writeFileSync(new URL("names.txt", folderOf(set)), names.join(""));
} finally {
  fs.rmSync(home, { recursive: true, force: true });
}
