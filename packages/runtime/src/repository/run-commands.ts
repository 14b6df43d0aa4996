import { realpath } from "node:fs/promises";
import { join, resolve, sep } from "node:path";
import { pathToFileURL } from "node:url";
import type { Command } from "@plangate/core";
import {
  isProgramCode,
  isWithin,
  matchesPath,
  nameOf,
  type RawResult,
  type RawRun,
  type RunRequest,
  shellWords,
  watchOutput,
} from "@plangate/core/internal";
import type { Entries } from "../git/objects.ts";
import type { Workspace, Workspaces } from "./checkouts.ts";
import { collectTests } from "./collect-tests.ts";
import { keep } from "./commits.ts";
import type { Context } from "./context.ts";
import { checkoutVariables } from "./environment.ts";
import { refuseOutside } from "./outside-environment.ts";
import { runInFolder } from "./setup.ts";
import { stampOf } from "./stamps.ts";
import { uncopiedFile } from "./uncopied.ts";

export interface RunObserver {
  /** `probe` gives the result of a command whose program is not there, or that is refused, without running it. */
  onStart?(probe: (command: Command) => Promise<RawResult | undefined>): void;
  /** `written` is all that the commands have written so far. */
  onResult?(result: RawResult, written: string[]): void;
}

/** Runs each command once, in order, in one checkout. */
export async function runCommands(
  context: Context,
  workspaces: Workspaces,
  { commit, commands, keep: patterns = [], watch = [], evidence, onStart, onResult }: RunRequest & RunObserver,
  signal: AbortSignal,
): Promise<RawRun> {
  const needs = (folder: string) =>
    commands.some(({ run, cwd = "." }) => {
      const paths = [".", ...run.split(/[\s"';&|=]+/)].map((word) => context.fromProject(join(cwd, word)));
      return paths.some((path) => isWithin(path, folder));
    });
  const task = evidence?.task;
  const workspace = await workspaces.borrow({ commit, borrower: "runner", needs, task }, signal);
  const results: RawResult[] = [];
  try {
    if (workspace.setupFailure) return { results: [workspace.setupFailure], written: [], commit };
    const stamp = (path: string) => stampOf(workspace.top, context.fromProject(path));
    const stamps = watch.map(stamp);
    const wanted = (path: string) => patterns.some((pattern) => matchesPath(pattern, context.toProject(path)));
    let changes = commands.length === 0 ? await workspace.changes(wanted) : [];
    const changed = () => changes.map(({ path }) => context.toProject(path));
    const probed: Probed = new Map();
    for (const command of commands) {
      onStart?.((later) => probe(context, workspace, later, probed, signal));
      const ended = context.options.announce?.({ run: command.run, task, isSetup: false });
      const ran = await runOne(context, workspace, command, signal).finally(ended);
      const uncopied = await uncopiedFile(context, workspace.top, ran);
      const result = { ...ran, ...(uncopied && { uncopied }) };
      results.push(result);
      changes = await workspace.changes(wanted);
      onResult?.(result, changed());
    }

    const kept = changes.filter(({ path, kind }) => kind !== "inside" && wanted(path));
    const child = await workspace.tree.commit(commit, kept, "Update generated files");
    const rewritten = watch.filter((path, index) => stamp(path) !== stamps[index]);
    const written = [...new Set([...changed(), ...rewritten])].sort();
    return { results, written, commit: child === commit ? commit : await keep(context, child) };
  } finally {
    // Nothing here can tell whether an `exec` really stopped what it was told to.
    const wasCut = results.length < commands.length || results.some(({ outcome }) => outcome === "timed-out");
    await workspace.release({ retire: wasCut && !workspace.setupFailure && context.options.exec !== undefined });
  }
}

async function runOne(
  context: Context,
  { top, env, entries }: Workspace,
  command: Command,
  signal: AbortSignal,
): Promise<RawResult> {
  const { run, cwd = ".", report } = command;
  const project = join(top, context.prefix);
  const folder = await realpath(resolve(project, cwd)).catch(() => undefined);
  if (folder === undefined || !join(folder, sep).startsWith(join(top, sep))) {
    const problem = folder === undefined ? "does not exist" : "lies outside the checkout";
    return {
      command,
      outcome: "not-found",
      exitCode: null,
      tail: `The command's folder ${JSON.stringify(cwd)} ${problem}.`,
    };
  }
  const entered = join(folder, shellWords(run).commands.at(-1)?.folder ?? ".");
  const nearest = [entered, folder, project, top].filter((path) => join(path, sep).startsWith(join(top, sep)));
  const variables = { CI: "true", ...env, ...checkoutVariables(context, top, nearest) };
  const whole = { ...context.options.env, ...variables };
  const refused = refuseOutside(run, top, folder, whole);
  if (refused) return { command, ...refused };
  // A sandbox may show nothing but the checkout. No diff looks in `.git`, and no coverage tool in a `node_modules`.
  const scratch = context.options.exec && join(top, ".git/node_modules");
  const collection = await collectTests({ run, report, folder, project, env: whole, scratch });
  const [output, decoder] = [watchOutput(command), new TextDecoder()];
  function onOutput(chunk: Buffer): void {
    collection.onOutput(chunk);
    if (command.prints) output.add(decoder.decode(chunk, { stream: true }));
  }
  const startedAt = performance.now();
  const running = runInFolder(
    context,
    run,
    { top, cwd: folder },
    { ...variables, ...collection.env },
    signal,
    onOutput,
  );
  const seconds = await running.catch(() => {}).then(() => Math.round(performance.now() - startedAt) / 1000);
  const results = await collection.finish();
  const result = await running;

  // Workers read this output. The runner's folder would mislead them, and is not theirs to know.
  const folders = [`${pathToFileURL(project).href}/`, join(project, sep), project];
  const tidy = (text: string) =>
    folders.reduce((rest, path) => rest.replaceAll(path, path === project ? "." : ""), text);
  const sourceOf = sourceFinder(context, entries);
  const tests =
    results &&
    "tests" in results &&
    results.tests.map((test) => ({
      ...test,
      file: test.file && sourceOf(test.file),
      name: tidy(test.name),
      message: test.message && tidy(test.message),
    }));
  return {
    command,
    ...result,
    seconds,
    tail: tidy(result.tail),
    results: tests ? { tests } : results,
    unprinted: output.missing(),
  };
}

/** A test that is compiled first is reported by the file that ran. Its source is the committed file most like that. */
function sourceFinder(context: Context, entries: Entries): (file: string) => string {
  const found = new Map<string, string>();
  const partsOf = (path: string) =>
    path
      .replace(/\.\w+$/, "")
      .split("/")
      .reverse();
  function find(file: string): string {
    if (entries.has(context.fromProject(file))) return file;
    const parts = partsOf(file);
    const likeness = (path: string) => [...partsOf(path), ""].findIndex((part, index) => part !== parts[index]);
    const alike = [...entries.keys()].filter((path) => nameOf(path).startsWith(`${parts[0]}.`) && isProgramCode(path));
    const [best] = alike.map(context.toProject).sort((first, second) => likeness(second) - likeness(first));
    return best !== undefined && likeness(best) !== 0 ? best : file;
  }
  return (file) => found.get(file) ?? (found.set(file, find(file)).get(file) as string);
}

type Probed = Map<string, Promise<RawResult>>;

async function probe(context: Context, workspace: Workspace, command: Command, probed: Probed, signal: AbortSignal) {
  const { top } = workspace;
  const folder = join(top, context.prefix, command.cwd ?? ".");
  const env = { ...context.options.env, ...checkoutVariables(context, top, [folder, join(top, context.prefix), top]) };
  const refused = refuseOutside(command.run, top, folder, env);
  if (refused) return { command, ...refused };
  const program = /^[\w.-]+(?=\s|$)/.exec(command.run)?.[0];
  if (!program || process.platform === "win32") return undefined;
  const key = `${program} ${command.cwd}`;
  const asked =
    probed.get(key) ?? runOne(context, workspace, { run: `command -v ${program}`, cwd: command.cwd }, signal);
  probed.set(key, asked);
  const { outcome, exitCode, tail } = await asked;
  if (exitCode === null) return { command, outcome, exitCode, tail };
  return outcome === "passed"
    ? undefined
    : { command, outcome: "not-found" as const, exitCode: 127, tail: `${program}: not found` };
}
