import { type LandedCommit, PlangateError, type SessionReport } from "@plangate/core";
import { isWriter, type Mask, quote } from "@plangate/core/internal";
import type { Git } from "../git/git.ts";
import { shortenPatch } from "../repository/diff.ts";

/** What a session or one of its tasks changed. */
export interface SessionDiff {
  session: string;
  task: string | null;
  /** The patches of all parts, in order, with secrets masked. */
  patch: string;
  /** Whether some of it is too long to show. The patch says where. */
  cut: boolean;
  /** Commits that follow each other are one part. There are none if nothing has changed. */
  parts: DiffPart[];
}

export interface DiffPart {
  /** `kept` is the work of a task that is running, blocked or waiting. */
  state: "landed" | "kept" | "undone";
  from: string;
  to: string;
  /** Paths start at the top of the repository. The counts are of lines, and null if a file is binary or over 1 MB. */
  files: { path: string; renamedFrom?: string; added: number | null; removed: number | null }[];
}

type Range = Omit<DiffPart, "files">;

const bytesRead = 16_000_000;
const lengths = { file: 200_000, patch: 2_000_000 };

/** The id with those of its subtasks. A task that a replan has removed is still known by what it did. */
export function requireTasks({ tasks, landed, workers }: SessionReport, id: string): string[] {
  if (!tasks.some((task) => task.id === id) && ![...landed, ...workers].some(({ task }) => task === id)) {
    const known = tasks.slice(0, 20).map((task) => task.id);
    const next = known.length > 0 ? `Its tasks include: ${known.join(", ")}.` : "It has no plan yet.";
    throw new PlangateError("unknown-task", `The session has no task ${quote(id)}. ${next}`);
  }
  const ids = new Set([id]);
  for (const parent of ids) for (const task of tasks) if (task.parent === parent) ids.add(task.id);
  return [...ids];
}

/** The sum of all that has landed. For a task, what it has landed and kept, or failing that what was undone. */
export function rangesOf(report: SessionReport, task: string | undefined): Range[] {
  if (task === undefined) return joined(report.landed, "landed");
  const ids = requireTasks(report, task);
  const own = (state: "landed" | "undone") =>
    joined(
      report.landed.filter((each) => each.state === state && ids.includes(each.task)),
      state,
    );
  const ranges = [...own("landed"), ...keptWork(report, ids)];
  return ranges.length > 0 ? ranges : own("undone");
}

function joined(commits: LandedCommit[], state: Range["state"]): Range[] {
  const ranges: Range[] = [];
  for (const { commit, onto } of commits) {
    const last = ranges.at(-1);
    if (last?.to === onto) last.to = commit;
    else ranges.push({ state, from: onto, to: commit });
  }
  return ranges;
}

/** What each task's last writer left, unless that has landed. */
export function keptWork({ tasks, landed }: SessionReport, ids?: string[]): Range[] {
  return tasks.flatMap(({ id, status, flags, evidence }) => {
    if ((ids && !ids.includes(id)) || (status === "completed" && !flags.includes("overridden"))) return [];
    const turns = evidence.filter((entry) => entry.kind === "turn").filter(({ commit }) => commit);
    const last = turns.findLast(({ role }) => isWriter(role));
    if (!last?.commit || landed.some(({ task, at }) => task === id && at >= last.at)) return [];
    // An older session did not record the base, which is where this work and the user's branch part.
    return { state: "kept", from: last.base ?? landed.at(-1)?.commit ?? "HEAD", to: last.commit };
  });
}

export async function sessionDiff(
  { git, mask }: { git: Git; mask: Mask },
  report: SessionReport,
  task: string | undefined,
): Promise<SessionDiff> {
  const diff: SessionDiff = { session: report.session, task: task ?? null, patch: "", cut: false, parts: [] };
  for (const range of rangesOf(report, task)) {
    const { from, to } = range;
    const args = [
      "diff-tree",
      "-r",
      "-M",
      "-z",
      "--numstat",
      "-p",
      "--ignore-submodules=none",
      "--merge-base",
      from,
      to,
    ];
    // A huge file is only named, so that it cannot crowd out those after it.
    const read = await git.attempt([...args, "--"], { maxBytes: bytesRead, config: { "core.bigFileThreshold": "1m" } });
    if (!read.ok) {
      const problem = `git cannot show the change from ${from} to ${to}: ${read.message}`;
      throw new PlangateError(
        "git-failed",
        `${problem}\nIf this clone lacks those commits, look in the one where the session ran.`,
      );
    }
    const [counts = "", ...rest] = read.text.split("\0\0");
    const whole = rest.join("\0\0");
    const files = filesIn(counts);
    if (files.length === 0) continue;
    const room = Math.max(0, lengths.patch - diff.patch.length);
    const patch = shortenPatch(whole, { ...lengths, patch: room }, read.bytes.length >= bytesRead);
    diff.cut ||= patch !== `${whole}\n`;
    diff.patch += mask.text(patch);
    diff.parts.push({ ...range, files });
  }
  return diff;
}

/** Git gives `added, removed, path`. For a rename the path is empty, and the old and the new one follow. */
function filesIn(counts: string): DiffPart["files"] {
  const lines = (count = "-") => (count === "-" ? null : Number(count));
  return [...counts.matchAll(/(\d+|-)\t(\d+|-)\t(?:\0([^\0]+)\0)?([^\0]+)/g)].map(
    ([, added, removed, renamedFrom, path = ""]) => ({
      path,
      ...(renamedFrom && { renamedFrom }),
      added: lines(added),
      removed: lines(removed),
    }),
  );
}
