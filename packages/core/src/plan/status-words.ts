import { loosen } from "../base/suggest.ts";
import type { TaskStatus } from "./plan.ts";
import { taskStatuses } from "./plan-schema.ts";

const synonyms: Record<TaskStatus, string[]> = {
  pending: ["todo", "open", "ready", "planned", "notstarted", "未开始", "待开始", "待办"],
  active: ["inprogress", "running", "doing", "started", "wip", "进行中"],
  completed: ["done", "complete", "finished", "完成", "已完成"],
  failed: [],
  blocked: [],
  skipped: ["skip", "cancelled", "canceled", "obsolete"],
};

/** The status that people and other tools mean by a word such as `Done` or `in-progress`. */
export function statusOf(word: string): TaskStatus | undefined {
  const loose = loosen(word.normalize("NFKC").replace(/[.!✅]/gu, ""));
  return taskStatuses.find((status) => status === loose || synonyms[status].includes(loose));
}
