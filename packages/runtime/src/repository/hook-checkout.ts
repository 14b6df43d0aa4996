import { existsSync } from "node:fs";
import { cp, mkdir, readFile, realpath, rm, symlink, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { cannotStart, type HookName, parentOf, shellWord } from "@plangate/core/internal";
import { fields, terminated } from "../git/git.ts";
import type { Workspace, Workspaces } from "./checkouts.ts";
import type { Context } from "./context.ts";
import { checkoutVariables, inUsersFolder } from "./environment.ts";
import type { Hook } from "./find-hooks.ts";
import { runInFolder } from "./setup.ts";

export interface HookRun {
  outcome: "accepted" | "refused" | "unavailable";
  output: string;
}

/** A runner's checkout in which one commit is staged, as it is when a person types `git commit`. */
export interface HookCheckout {
  workspace: Workspace;
  run(name: HookName, hook: Hook): Promise<HookRun>;
  /** Runs `commit-msg`, which may change the message. */
  offer(hook: Hook, message: string): Promise<HookRun & { message: string }>;
  /** The paths that are staged now. */
  staged(): Promise<string[]>;
  stage(paths: string[]): Promise<void>;
}

const messageFile = ".git/COMMIT_EDITMSG";
/** How lint-staged, pre-commit, npx and Python say that a tool is missing. */
const missingTool =
  /\(ENOENT\)|\[ENOENT\]|spawn \S+ ENOENT|Task failed to spawn|(?:Executable )?`[^`\n]+` not found|npx canceled due to missing packages|No module named '?pre_commit/;

export async function withHookCheckout<Result>(
  context: Context,
  workspaces: Workspaces,
  { commit, parent, branch }: { commit: string; parent: string; branch: string | null },
  signal: AbortSignal,
  use: (checkout: HookCheckout) => Promise<Result>,
): Promise<Result> {
  const workspace = await workspaces.borrow({ commit, borrower: "runner", needs: () => false }, signal);
  const { top } = workspace;
  const git = context.git.with({ cwd: top });
  const variables = { ...workspace.env, ...checkoutVariables(context, top, [join(top, context.prefix), top]) };

  async function run(name: HookName, hook: Hook): Promise<HookRun> {
    const script = `${await scriptOf(context, top, name, hook)}${name === "commit-msg" ? ` ${messageFile}` : ""}`;
    // As an alias it gets git's own shell and helpers, on Windows too.
    const command = { run: "git --config-env=alias.plangate-hook=PLANGATE_HOOK plangate-hook" };
    const env = { ...variables, PLANGATE_HOOK: `!${script}`, GIT_EDITOR: ":" };
    const ended = context.options.announce?.({ run: `${name} hook`, task: undefined, isSetup: false });
    const result = await runInFolder(context, command.run, { top, cwd: top }, env, signal).finally(ended);
    const said = result.tail.replaceAll(`${top}/`, "").trim();
    if (result.outcome === "passed") return { outcome: "accepted", output: said };
    if (result.outcome === "timed-out")
      return { outcome: "unavailable", output: `${said}\nIt ran longer than timeouts.command.`.trim() };
    const isMissing = cannotStart({ command, ...result }) || missingTool.test(said);
    return { outcome: isMissing ? "unavailable" : "refused", output: said };
  }

  try {
    // Some hooks read a ticket from the branch's name.
    if (branch) await git(["symbolic-ref", "HEAD", `refs/heads/${branch}`]);
    await git(["update-ref", "HEAD", parent]);
    return await use({
      workspace,
      run,
      async offer(hook, message) {
        await writeFile(join(top, messageFile), `${message.trim()}\n`);
        const result = await run("commit-msg", hook);
        const left = await readFile(join(top, messageFile), "utf8").catch(() => "");
        return { ...result, message: left.trim() || message };
      },
      staged: async () => fields(await git(["diff-index", "--cached", "--name-only", "-z", parent, "--"])),
      async stage(paths) {
        await git(["update-index", "--add", "--remove", "-z", "--stdin"], { input: terminated(paths) });
      },
    });
  } finally {
    await workspace.release({ retire: false });
  }
}

/** Makes the hook ready in a checkout, and gives the shell command that runs it from the top. */
async function scriptOf(context: Context, top: string, name: HookName, hook: Hook): Promise<string> {
  if (hook.kind === "committed") return shellWord(`./${hook.path}`);
  if (hook.kind === "installed") {
    const folder = await realpath(dirname(hook.file));
    const isShared = inUsersFolder(context, folder) === undefined && dirname(folder) !== context.commonDirectory;
    if (isShared && !hook.path) return shellWord(hook.file.replaceAll("\\", "/"));
    // A hook may find the project from its own path, and must not find the user's folder.
    const copy = join(top, ".git/user-hooks");
    if (!existsSync(copy)) await cp(folder, copy, { recursive: true });
    if (hook.path) {
      await rm(join(copy, name), { force: true });
      await symlink(join(top, hook.path), join(copy, name));
    }
    return `.git/user-hooks/${name}`;
  }
  // Scripts from before Husky 9 load this file, which only an installation makes.
  const helper = join(top, parentOf(hook.path), "_/husky.sh");
  if (!existsSync(helper)) {
    await mkdir(dirname(helper), { recursive: true });
    await writeFile(helper, "");
    await writeFile(join(dirname(helper), ".gitignore"), "*\n");
  }
  const { XDG_CONFIG_HOME, HOME = "" } = context.options.env;
  const init = shellWord(join(XDG_CONFIG_HOME || join(HOME, ".config"), "husky/init.sh"));
  return `[ -f ${init} ] && . ${init}; [ "$HUSKY" = 0 ] || PATH="$PWD/node_modules/.bin:$PATH" sh -e ${shellWord(`./${hook.path}`)}`;
}
