import { PlangateError } from "../base/errors.ts";

export const tryPlanner = 'To have a planner read it, use "plan --from" with this file.';

/** For a file that may well be a good plan, but that code cannot read with confidence. */
export function unknownDocument(reason: string, file: string, line?: number): PlangateError {
  return new PlangateError("unreadable-file", `${reason} ${tryPlanner}`, { file, line });
}
