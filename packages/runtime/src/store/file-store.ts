import { statSync } from "node:fs";
import { join, resolve } from "node:path";
import { isPlangateError, PlangateError, type Store } from "@plangate/core";
import { checkAppend, isSessionId, messageOf } from "@plangate/core/internal";
import { createFile, createFolder, replaceFile } from "../files/durable-files.ts";
import { makePartPrivate } from "../files/private-folder.ts";
import { hasCode, orUndefined } from "../process/system-error.ts";
import {
  checkpointFile,
  commitFile,
  encode,
  hasCommit,
  listCommits,
  listNames,
  markLatest,
  readCommits,
  readSnapshot,
  requireAllCommits,
  requireCommit,
} from "./session-files.ts";

const pollMs = 100;
const leastCommitsPerCheckpoint = 128;
const checkpointBytesPerCommit = 4096;

/**
 * Keeps sessions in `<directory>/sessions/`, one file for each commit. Only its owner can read them, in any number of
 * processes. Its file system must have hard links.
 */
export function fileStore(directory: string): Store {
  const sessions = resolve(directory, "sessions");
  let isPrivate = false;

  return {
    async list() {
      const exists = (folder: string) => hasCommit(folder, 1) || orUndefined(() => listCommits(folder).length);
      return listNames(sessions)
        .filter((session) => isSessionId(session) && exists(join(sessions, session)))
        .sort();
    },

    async load(session) {
      if (!isSessionId(session)) return undefined;
      const folder = join(sessions, session);
      requireAllCommits(folder);
      return readSnapshot(folder);
    },

    async append(session, commit) {
      checkAppend(session, commit);
      const { number } = commit;
      const folder = join(sessions, session);
      // Filling a hole would rewrite history, and making one would hide what follows it.
      if (hasCommit(folder, number + 1)) requireCommit(folder, number);
      if (number > 1) requireCommit(folder, number - 1);
      if (hasCommit(folder, number)) return false;

      const [file, text] = [commitFile(folder, number), encode(commit)];
      try {
        if (number === 1 || !isPrivate) await makePartPrivate(sessions);
        isPrivate = true;
        if (number === 1) await createFolder(folder);
        if (!(await createFile(file, text))) return false;
      } catch (cause) {
        throw sessionUnwritable(file, cause);
      }
      // The commit stands whatever happens to these two.
      orUndefined(() => markLatest(folder, number));
      await checkpointIfDue(folder, number).catch(() => {});
      return true;
    },

    async read(session, after) {
      if (!isSessionId(session)) return [];
      const folder = join(sessions, session);
      if (after === 0) requireAllCommits(folder);
      return [...readCommits(folder, after)];
    },

    watch(session, listener) {
      if (!isSessionId(session)) return () => {};
      const folder = join(sessions, session);
      let last = orUndefined(() => listCommits(folder).at(-1)) ?? 0;
      // The first poll always calls, to cover a commit between the caller's last reading and now.
      let announced: number | undefined;
      const timer = setInterval(() => {
        while (hasCommit(folder, last + 1)) last++;
        if (announced === last) return;
        announced = last;
        listener();
      }, pollMs);
      return () => clearInterval(timer);
    },
  };
}

/**
 * A larger state is checkpointed less often. So a commit's share of the cost stays level, and a load reads a number of
 * commits in proportion to the state. Intervals are powers of two, so writers agree on them with no shared counter.
 */
async function checkpointIfDue(folder: string, number: number): Promise<void> {
  if (number % leastCommitsPerCheckpoint !== 0) return;
  const file = checkpointFile(folder);
  const bytes = statSync(file, { throwIfNoEntry: false })?.size ?? 0;
  const interval = 2 ** Math.ceil(Math.log2(Math.max(1, bytes / checkpointBytesPerCommit)));
  const snapshot = number % interval === 0 && readSnapshot(folder);
  if (snapshot) await replaceFile(file, encode(snapshot));
}

export function sessionUnwritable(file: string, cause: unknown): PlangateError {
  if (isPlangateError(cause)) return cause;
  const advice = hasCode(cause, "ENOSPC", "EDQUOT", "EFBIG")
    ? "Free some disk space, then run again."
    : "Make the folder writable, or choose another with --state-dir. Its file system must have hard links.";
  const message = `The session could not be saved (${messageOf(cause)}). What was saved earlier is intact. ${advice}`;
  return new PlangateError("state-unwritable", message, { file, cause });
}
