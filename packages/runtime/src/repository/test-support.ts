import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import type { SettingsInput } from "@plangate/core";
import { SettingsSchema, type TargetBranch } from "@plangate/core/internal";
import { onTestFinished, vi } from "vitest";
import { openRepository, type RepositoryOptions } from "./open-repository.ts";

export const signal: AbortSignal = new AbortController().signal;

export function write(folder: string, files: Record<string, string>): void {
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
  }
}

export const contents = (folder: string, path: string): string => readFileSync(join(folder, path), "utf8");

export const shell = (cwd: string, script: string): string =>
  execFileSync("sh", ["-ec", script], { cwd, encoding: "utf8", stdio: "pipe" }).trimEnd();

interface Fixture {
  files?: Record<string, string>;
  settings?: SettingsInput;
  git?: boolean;
  /** Runs in the folder in place of `git init` and a first commit. */
  init?: string;
  /** The project's folder, from the first one. */
  root?: string;
  planPaths?: string[];
}

/** A project in an awkward path, with a home and a temporary directory of its own, until the test ends. */
export async function createProject(fixture: Fixture = {}) {
  const { files = { "a.txt": "a\n" }, git = true, planPaths = [] } = fixture;
  const home = realpathSync(mkdtempSync(join(tmpdir(), "plangate-test-")));
  const [top, temporary] = [join(home, "My projéct"), join(home, "tmp")];
  for (const folder of [top, temporary]) mkdirSync(folder);
  const variables = { HOME: home, XDG_CONFIG_HOME: home, TMPDIR: temporary, GIT_CONFIG_NOSYSTEM: "1" };
  for (const [name, value] of Object.entries(variables)) vi.stubEnv(name, value);
  for (const name of Object.keys(process.env)) if (/^GIT_(?!CONFIG_NOSYSTEM)/.test(name)) vi.stubEnv(name, undefined);
  onTestFinished(() => {
    vi.unstubAllEnvs();
    rmSync(home, { recursive: true, force: true });
  });
  write(home, { ".gitconfig": "[user]\nname = User\nemail = user@example.com\n[init]\ndefaultBranch = main\n" });
  write(top, files);
  if (git) shell(top, fixture.init ?? "git init -q; git add -A; git commit -qm Start");

  const root = join(top, fixture.root ?? "");
  const gitFolder = () => resolve(top, shell(top, "git rev-parse --git-common-dir"));
  const options: RepositoryOptions = {
    root,
    git,
    stateDirectory: git ? join(gitFolder(), "plangate") : join(root, ".workflow/.state"),
    session: "one",
    settings: SettingsSchema.parse(fixture.settings ?? {}),
    env: {
      PATH: process.env.PATH,
      ...variables,
      npm_config_offline: "true",
      PIP_NO_INDEX: "1",
      UV_OFFLINE: "1",
      npm_config_update_notifier: "false",
    },
    track() {},
    planPaths: () => planPaths,
    source: planPaths[0],
  };
  const repository = await openRepository(options);
  const start = git ? shell(root, "git rev-parse -q --verify HEAD || true") : "";

  /** What a worker who runs this script hands in. */
  async function work(commit: string, script: string, name = "worker"): Promise<string> {
    const checkout = await repository.lend({ commit, name }, signal);
    shell(checkout.cwd, script);
    return String(await checkout.collect({ retire: false }));
  }

  /** A task's commit on where the branch is now, ready to publish. */
  async function task(landing: TargetBranch, script: string, message = "Task") {
    const from = await repository.head(landing, signal);
    const merged = await repository.merge(
      { base: from, commit: await work(from, script), onto: from, message },
      signal,
    );
    if ("conflicts" in merged) throw new Error("A commit cannot conflict with its parent");
    return { ...landing, from, commit: merged.commit };
  }

  return {
    home,
    top,
    root,
    temporary,
    options,
    repository,
    start,
    work,
    task,
    user: (script: string) => shell(root, script),
    run: (commit: string, ...commands: string[]) =>
      repository.run({ commit, commands: commands.map((run) => ({ run })) }, signal),
    changed: async (from: string, to: string) =>
      (await repository.diff({ from, to }, signal)).files.map(({ path }) => path),
  };
}

/** The commands that a refusal asks for after an update that was cut short, as a script. */
export const repairSteps = (refusal: string): string => refusal.match(/^ {2}(rm|git) .*$/gm)?.join("\n") ?? "";

/** A script after which the next git that writes this file runs `action` first. By default, that kills it. */
export const stopGitAt = (path: string, action = "kill -9 $PPID"): string =>
  `touch ~/armed; echo '${path} filter=stop' > .git/info/attributes
  git config filter.stop.smudge 'if rm ~/armed 2>/dev/null; then ${action}; else cat; fi'`;
