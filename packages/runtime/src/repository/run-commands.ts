import { realpath } from "node:fs/promises";
import { join, resolve, sep } from "node:path";
import { pathToFileURL } from "node:url";
import type { Command } from "@plangate/core";
import { type CommandResult, isWithin, matchesPath, type Run } from "@plangate/core/internal";
import type { Workspace, Workspaces } from "./checkouts.ts";
import { type Input, keep } from "./commits.ts";
import type { Context } from "./context.ts";
import { runInFolder, virtualEnvironment } from "./setup.ts";
import { stampOf } from "./stamps.ts";

export async function runCommands(
  context: Context,
  workspaces: Workspaces,
  { commit, commands, keep: patterns = [], watch = [] }: Input<"run">,
  signal: AbortSignal,
): Promise<Run> {
  const needs = (folder: string) =>
    commands.some(({ run, cwd = "." }) => {
      const paths = [".", ...run.split(/[\s"';&|=]+/)].map((word) => context.fromProject(join(cwd, word)));
      return paths.some((path) => isWithin(path, folder));
    });
  const workspace = await workspaces.borrow({ commit, borrower: "runner", needs }, signal);
  try {
    if (workspace.setupFailure) return { results: [workspace.setupFailure], written: [], commit };
    const stamp = (path: string) => stampOf(workspace.top, context.fromProject(path));
    const stamps = watch.map(stamp);
    const results: CommandResult[] = [];
    for (const command of commands) results.push({ command, ...(await runOne(context, workspace, command, signal)) });

    const wanted = (path: string) => patterns.some((pattern) => matchesPath(pattern, context.toProject(path)));
    const changes = await workspace.changes(wanted);
    const kept = changes.filter(({ path }) => wanted(path));
    const child = await workspace.tree.commit(commit, kept, "Update generated files");
    const rewritten = watch.filter((path, index) => stamp(path) !== stamps[index]);
    const written = [...new Set([...changes.map(({ path }) => context.toProject(path)), ...rewritten])].sort();
    return { results, written, commit: child === commit ? commit : await keep(context, child) };
  } finally {
    await workspace.release({ retire: false });
  }
}

async function runOne(
  context: Context,
  { top, env }: Workspace,
  { run, cwd = "." }: Command,
  signal: AbortSignal,
): Promise<Omit<CommandResult, "command">> {
  const project = join(top, context.prefix);
  const folder = await realpath(resolve(project, cwd)).catch(() => undefined);
  if (folder === undefined || !join(folder, sep).startsWith(join(top, sep))) {
    const problem = folder === undefined ? "does not exist" : "lies outside the checkout";
    return { outcome: "not-found", exitCode: null, tail: `The command's folder ${JSON.stringify(cwd)} ${problem}.` };
  }
  const variables = { ...env, ...virtualEnvironment(context, [folder, project, top]) };
  const result = await runInFolder(context, run, folder, variables, signal);
  // Workers read this output. The runner's folder would mislead them, and is not theirs to know.
  const folders = [`${pathToFileURL(project).href}/`, join(project, sep), project];
  return {
    ...result,
    tail: folders.reduce((tail, path) => tail.replaceAll(path, path === project ? "." : ""), result.tail),
  };
}
