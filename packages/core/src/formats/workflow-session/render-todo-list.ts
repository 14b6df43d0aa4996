import { bullets, markdownPage, markdownText } from "../../base/markdown.ts";
import { headingOf } from "./render-pages.ts";
import type { TaskEntry } from "./session-view.ts";

const legend = ["`▸` holds the tasks below it", "`[ ]` is not completed", "`[x]` is completed"];
const maxIndent = 10;

export function renderTodoList(session: string, entries: TaskEntry[], obsolete: TaskEntry[]): string {
  const children = new Map<string | undefined, TaskEntry[]>();
  for (const entry of entries)
    if (!children.get(entry.task.parent)?.push(entry)) children.set(entry.task.parent, [entry]);

  const rows = new Map<TaskEntry, string>();
  // After the roots come all tasks again, so that one with an unknown or circular parent is listed too.
  const open = [...(children.get(undefined) ?? []), ...entries].map((entry) => ({ entry, depth: 0 })).reverse();
  for (let next = open.pop(); next; next = open.pop()) {
    const { entry, depth } = next;
    if (rows.has(entry)) continue;
    rows.set(entry, `${"  ".repeat(Math.min(depth, maxIndent))}- ${rowOf(entry)}`);
    for (const child of children.get(entry.task.id)?.toReversed() ?? []) open.push({ entry: child, depth: depth + 1 });
  }
  return markdownPage(`Tasks: ${markdownText(session)}`, {
    Progress: [[...rows.values()].join("\n")],
    // With no box, an obsolete task counts neither as done nor as left.
    Obsolete: [bullets(obsolete.map(({ task, file }) => `~~${headingOf(task)}~~ (obsolete) → [task](./${file})`))],
    Legend: [bullets(legend)],
  });
}

function rowOf({ task: { id, title, status }, file, summaryFile, isParent }: TaskEntry): string {
  const mark = isParent ? "▸" : status === "completed" ? "[x]" : "[ ]";
  const note = status === "pending" || (status === "completed" && !isParent) ? "" : ` (${status})`;
  const links = `[task](./${file})${summaryFile ? ` | [summary](./${summaryFile})` : ""}`;
  return `${mark} **${markdownText(id)}**: ${markdownText(title)}${note} → ${links}`;
}
