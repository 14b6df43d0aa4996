import { existsSync, realpathSync, statfsSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { isPlangateError, PlangateError } from "@plangate/core";
import { megabyte, messageOf, type Run } from "@plangate/core/internal";
import { orUndefined } from "../process/system-error.ts";

const noRoom = /ENOSPC|EDQUOT|No space left on device|quota exceeded/i;

function isNearlyFull(folder: string): boolean {
  const stats = orUndefined(() => statfsSync(folder));
  return !!stats && (stats.bavail * stats.bsize < 16 * megabyte || (stats.files > 0 && stats.ffree < 100));
}

function unwritable(problem: string, remedy: string, cause?: unknown): PlangateError {
  const advice = `${remedy}, or set TMPDIR to another folder, then run again. Finished tasks are safe.`;
  return new PlangateError("temporary-unwritable", `The temporary folder ${tmpdir()} ${problem}. ${advice}`, { cause });
}

/** The error in the user's terms if the temporary folder caused it, and otherwise as it is. */
export function explainTemporary(error: unknown, project: string): unknown {
  if (isPlangateError(error) && error.code !== "git-failed") return error;
  const [text, folder] = [messageOf(error), tmpdir()];
  const isAboutScratch = [folder, orUndefined(() => realpathSync(folder)) ?? folder].some((path) =>
    text.includes(join(path, "plangate-git-")),
  );
  if (!existsSync(folder) && (text.includes(folder) || isAboutScratch))
    return unwritable("does not exist", "Make it", error);
  // Git does not say why it could not write a file. What it had written is removed by now, so the disk may have room.
  if (noRoom.test(text) || /unable to write file/.test(text)) {
    const isProjects = isNearlyFull(project) && orUndefined(() => statSync(project).dev !== statSync(folder).dev);
    return isProjects ? error : unwritable("has no room for a checkout", "Free some space", error);
  }
  if (!isAboutScratch) return error;
  if (/^(EACCES|EROFS|EPERM).* mkdtemp /.test(text)) return unwritable("cannot be written to", "Change that", error);
  if (!/ENOENT|No such file or directory| is gone\./.test(text)) return error;
  const problem = `Something removed a checkout from the temporary folder ${folder} while it was in use.`;
  const advice = "Run again, with TMPDIR set to a folder that nothing cleans. Finished tasks are safe.";
  return new PlangateError("temporary-wiped", `${problem} ${advice}`, { cause: error });
}

/** Commands that failed for want of room say nothing about the work, and no worker can mend that. */
export function requireRoom(run: Run): Run {
  const isStarved = run.results.some(({ outcome, tail }) => outcome !== "passed" && noRoom.test(tail));
  if (isStarved && isNearlyFull(tmpdir())) throw unwritable("is full", "Free some space");
  return run;
}
