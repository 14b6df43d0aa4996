import { digest } from "../../base/digest.ts";
import type { Plan } from "../../plan/plan.ts";
import type { SessionView, TaskEntry } from "./session-view.ts";

export function entriesOf({ tasks }: Plan, summaries: SessionView["summaries"] = {}): TaskEntry[] {
  const parents = new Set(tasks.map((task) => task.parent));
  const taken = new Set<string>();
  return tasks.map((task) => {
    const name = fileNameOf(task.id, taken);
    const summaryFile = Object.hasOwn(summaries, task.id) ? `.summaries/${name}-summary.md` : undefined;
    return { task, file: `.task/${name}.json`, summaryFile, isParent: parents.has(task.id) };
  });
}

/** The id itself if that is a safe name on every file system, also on one that ignores case. */
function fileNameOf(id: string, taken: Set<string>): string {
  let name = id.replace(/^\W|[^\w.-]|^(?=(con|prn|aux|nul|com\d|lpt\d)\b)/gi, "_").slice(0, 64);
  if (name !== id) name += `-${digest(id).slice(0, 8)}`;
  const stem = name;
  for (let copy = 2; taken.has(name.toLowerCase()); copy++) name = `${stem}-${copy}`;
  taken.add(name.toLowerCase());
  return name;
}
