import type { Command, Settings } from "@plangate/core";
import type { ChangedFile, RawResult, Repository, RunRequest } from "@plangate/core/internal";
import { type HookFailure, rewordings, runAndCompare, surveyTests } from "@plangate/core/internal";

type Files = ReadonlyMap<string, string>;

/** A repository's git hooks. Each gives what it says against a commit, or nothing to accept it. */
export interface SimulatedHooks {
  /** It may change `files`, as a formatter does. */
  preCommit?(files: Record<string, string>): string | undefined;
  commitMsg?(message: string): string | undefined;
}

export interface MemoryRepository extends Repository {
  /** A new commit with these files changed. Null deletes one. */
  commit(parent: string, changes: Record<string, string | null>): string;
  filesOf(commit: string): Files;
}

/** A repository of one project in memory. `execute` stands in for the shell. */
export function memoryRepository(
  initial: Record<string, string>,
  settings: () => Settings,
  execute: (request: RunRequest, command: Command, round: number, signal: AbortSignal) => Promise<RawResult>,
  hooks: SimulatedHooks = {},
): MemoryRepository {
  const commits = new Map<string, Files>([["commit-0", new Map(Object.entries(initial))]]);
  const branches = new Map<string | null, string>([["main", "commit-0"]]);
  const filesOf = (commit: string): Files => commits.get(commit) ?? new Map();
  const pick = (commit: string, paths: string[]) =>
    Object.fromEntries(paths.map((path) => [path, filesOf(commit).get(path) ?? null]));

  function commit(parent: string, changes: Record<string, string | null>): string {
    const before = filesOf(parent);
    const changed = Object.entries(changes).filter(([path, text]) => (before.get(path) ?? null) !== text);
    if (changed.length === 0) return parent;
    const files = new Map(before);
    for (const [path, text] of changed) {
      if (text === null) files.delete(path);
      else files.set(path, text);
    }
    const id = `commit-${commits.size}`;
    commits.set(id, files);
    return id;
  }

  function changedPaths(from: string, to: string): string[] {
    const [before, after] = [filesOf(from), filesOf(to)];
    return [...new Set([...before.keys(), ...after.keys()])].filter((path) => before.get(path) !== after.get(path));
  }

  return {
    commit,
    filesOf,
    async inspect() {
      const head = branches.get("main") ?? null;
      const files = filesOf(head ?? "");
      const tests = await surveyTests([...files.keys()], settings(), async (paths) =>
        paths.map((path) => files.get(path) ?? ""),
      );
      return {
        git: true,
        head,
        branch: "main",
        branches: Object.fromEntries(branches),
        dirty: [],
        instructions: [],
        ...tests,
      };
    },
    async openBranch({ branch, from }) {
      if (!branches.has(branch)) branches.set(branch, from);
      return {};
    },
    head: async ({ branch }) => branches.get(branch) ?? "commit-0",
    async diff({ from, to }) {
      const files = changedPaths(from, to).map((path): ChangedFile => {
        const change = filesOf(from).has(path) ? (filesOf(to).has(path) ? "modified" : "deleted") : "added";
        return { path, change, kind: "file" };
      });
      return {
        files,
        patch: files.map(({ path, change }) => `${change} ${path}\n${filesOf(to).get(path) ?? ""}`).join("\n"),
      };
    },
    read: async ({ commit: at, paths }) => paths.map((path) => filesOf(at).get(path) ?? null),
    restore: async ({ commit: parent, from, paths }) => commit(parent, pick(from, paths)),
    run: (whole, signal) =>
      runAndCompare(whole, async (request, round) => {
        const results: RawResult[] = [];
        for (const command of request.commands) results.push(await execute(request, command, round, signal));
        return { results, written: [], commit: request.commit };
      }),
    async merge({ base, commit: work, onto, message, hooks: request }) {
      const paths = changedPaths(base, work);
      const differs = (other: string, path: string) => filesOf(onto).get(path) !== filesOf(other).get(path);
      const conflicts = paths.filter((path) => differs(base, path) && differs(work, path));
      if (conflicts.length > 0) return { conflicts };
      const merged = commit(onto, pick(work, paths));
      const { preCommit, commitMsg } = request && settings().hooks && merged !== onto ? hooks : {};
      const failures: HookFailure[] = [];
      const files = Object.fromEntries(filesOf(merged));
      const output = request?.messageOnly ? undefined : preCommit?.(files);
      if (output)
        failures.push({
          hook: "pre-commit",
          cause: preCommit?.(Object.fromEntries(filesOf(onto))) ? "base" : "commit",
          output,
        });
      const accepted = commitMsg && rewordings(message, paths).find((each) => !commitMsg(each));
      if (commitMsg && !accepted)
        failures.push({ hook: "commit-msg", cause: "commit", output: commitMsg(message) ?? "" });
      const left = output ? merged : commit(merged, files);
      return {
        commit: left,
        message: accepted,
        sameTree: onto === base && left === merged,
        rewritten: changedPaths(merged, left),
        failures,
      };
    },
    async publish({ branch, from, commit: next }) {
      if (branches.get(branch) !== from && branches.get(branch) !== next) return "diverged";
      branches.set(branch, next);
      return "moved";
    },
  };
}
