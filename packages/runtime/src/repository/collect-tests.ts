import { readFileSync, rmSync, statSync } from "node:fs";
import { mkdir, mkdtemp, realpath } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join, relative, resolve, sep } from "node:path";
import { ecosystems, megabyte, type Note, type Sources, type TestResults } from "@plangate/core/internal";
import type { Environment } from "../git/git.ts";
import { orUndefined } from "../process/system-error.ts";
import { findReports, listFiles, readReports, watchReports } from "./junit-reports.ts";
import { outputLines } from "./output-lines.ts";
import { hasStarted, writeHelpers } from "./runner-helpers.ts";
import { readNotes, resultsOf } from "./runner-notes.ts";

export interface Collection {
  /** To add to the command's environment. */
  env: Environment;
  /** Hears all of the command's output. */
  onOutput(chunk: Buffer): void;
  /** Call it once, when the command has ended, however it did. Undefined if the command started no known runner. */
  finish(): Promise<TestResults | undefined>;
}

const collectors = ecosystems.flatMap(({ results }) => results ?? []);

/** Prepares to learn each test's result from a command that is about to run, unchanged. */
export async function collectTests(command: {
  run: string;
  /** A JUnit XML file or glob, from `folder`. */
  report?: string | undefined;
  /** Absolute and real: where the command runs, and the project's folder in the same checkout. */
  folder: string;
  project: string;
  /** All that the command would otherwise get. */
  env: Environment;
  /** Where to keep the runners' helpers and notes meanwhile. By default, the temporary directory. */
  scratch?: string | undefined;
}): Promise<Collection> {
  const { run, report, folder, project, env, scratch } = command;
  const reader =
    report === undefined ? await hearRunners(run, folder, project) : await readReport(report, folder, project);
  if (scratch) await mkdir(scratch, { recursive: true });
  const helpers = await realpath(await mkdtemp(join(scratch ?? tmpdir(), "plangate-results-")));
  const remove = async () => rmSync(helpers, { recursive: true, force: true });
  try {
    const used = collectors.filter(({ endsWatching }) => report === undefined || endsWatching);
    return {
      env: writeHelpers(helpers, used, env, readerOf(project)),
      onOutput: reader.onOutput,
      finish: () => reader.finish(helpers).finally(remove),
    };
  } catch (error) {
    await remove();
    throw error;
  }
}

interface Reader extends Pick<Collection, "onOutput"> {
  finish(helpers: string): Promise<TestResults | undefined>;
}

async function hearRunners(run: string, folder: string, project: string): Promise<Reader> {
  const sources = await sourcesOf(project);
  const reportsOf = (list = collectors) =>
    [...sources.paths].filter((path) => list.some(({ isReport }) => isReport?.(path)));
  const isFresh = watchReports(project, reportsOf());
  const listening = collectors.flatMap((collector) => {
    const listener = collector.listen?.(sources, run, relative(project, folder));
    return listener ? [{ collector, listener }] : [];
  });
  const lines = outputLines((line) => {
    for (const { listener } of listening) listener.line(line);
  });
  async function finish(helpers: string): Promise<TestResults | undefined> {
    lines.end();
    if (listening.length > 0) sources.paths = new Set(await listFiles(project));
    const heard = listening.flatMap(({ collector, listener }): Note[] => {
      const reports = reportsOf([collector]);
      const [freshReports, staleReports] = [reports.filter(isFresh), reports.filter((path) => !isFresh(path))];
      return listener.end({ isMarked: hasStarted(helpers, collector), freshReports, staleReports });
    });
    const reported = await readReports(reportsOf().filter(isFresh), sources);
    return resultsOf([...(await readNotes(helpers)), ...heard, ...reported], project);
  }

  return { onOutput: listening.length > 0 ? lines.add : () => {}, finish };
}

/** A report that is named is the only source: a runner that is heard as well would give each test twice. */
async function readReport(report: string, folder: string, project: string): Promise<Reader> {
  const isFresh = watchReports(project, await findReports(report, folder, project));
  return {
    onOutput() {},
    async finish() {
      const found = await findReports(report, folder, project);
      if (found.length === 0) return { problem: `The command wrote no report at ${report}.` };
      const fresh = found.filter(isFresh);
      if (fresh.length === 0) return { problem: `The report ${report} is stale: the command did not write it again.` };
      return resultsOf(await readReports(fresh, await sourcesOf(project)), project);
    },
  };
}

async function sourcesOf(project: string): Promise<Sources> {
  return { root: project.replaceAll(sep, "/"), paths: new Set(await listFiles(project)), read: readerOf(project) };
}

function readerOf(project: string): Sources["read"] {
  function read(path: string): string {
    const stats = statSync(resolve(project, path));
    return stats.isFile() && stats.size < 16 * megabyte ? readFileSync(resolve(project, path), "utf8") : "";
  }
  return (path) => orUndefined(() => read(path)) ?? "";
}
