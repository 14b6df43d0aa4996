import { type TaskStatus, taskStatuses } from "../plan/plan.ts";
import { loosen } from "../plan/suggest.ts";

const synonyms: Record<TaskStatus, string[]> = {
  pending: ["todo", "open", "ready", "planned", "notstarted"],
  active: ["inprogress", "running", "doing", "started"],
  completed: ["done", "complete", "finished"],
  failed: [],
  blocked: [],
  skipped: ["skip", "cancelled", "canceled", "obsolete"],
};

/** The status that people and other tools mean by a word such as `Done` or `in-progress`. */
export function statusOf(word: string): TaskStatus | undefined {
  const loose = loosen(word.normalize("NFKC").replace(/[.!✅]/gu, ""));
  return taskStatuses.find((status) => status === loose || synonyms[status].includes(loose));
}
