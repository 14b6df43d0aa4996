import { decodeText, editBytes } from "../../base/decode-text.ts";
import { planDigest } from "../../plan/plan.ts";
import { isTaskFile } from "../../planning/task-file-edits.ts";
import { splitMarkdown, ticker, untick } from "../markdown-lines.ts";
import { parseJson } from "../parse-json.ts";
import { ifReadable, isNews, matchTasks, type ProgressEdits, type TaskProgress } from "../progress.ts";
import type { SessionFiles } from "./parse-session.ts";
import { parseTask } from "./parse-task.ts";
import { parseTodoList } from "./parse-todo-list.ts";

/** As `markProgress`, for the task files and `TODO_LIST.md` of a `.workflow` session, given as bytes. */
export function markSessionProgress(files: SessionFiles, tasks: readonly TaskProgress[]): ProgressEdits {
  const open = (file: string) => {
    const bytes = files[file];
    return bytes instanceof Uint8Array ? ifReadable(() => ({ bytes, text: decodeText(bytes) })) : undefined;
  };
  const entries = Object.keys(files).flatMap((file) => {
    const content = isTaskFile(file) ? open(file) : undefined;
    const entry = content && ifReadable(() => parseTask(content.text, file));
    return entry ? { ...entry.task, entry, ...content } : [];
  });
  const list = open("TODO_LIST.md");
  const boxes = parseTodoList(
    list?.text ?? "",
    entries.map(({ id }) => id),
  );
  // A tick in the list alone completes a task, so reopening has to find that too.
  const held = entries.map((task) => ({ ...task, status: boxes.get(task.id)?.ticked ? "completed" : task.status }));
  const { found, missed } = matchTasks(held, tasks);

  const changes: ProgressEdits["changes"] = [];
  const ticks = new Map<string, boolean>();
  for (const { task, status } of found) {
    const { id, entry, bytes, text } = task;
    // The status `container` marks a parent and must stay. Its children hold its progress.
    if (entry.status !== "container" && isNews(status, entry.task.status)) {
      const edit = parseJson(text, entry.file, { lastKeyWins: true }).setField([], "status", status);
      const edited = edit && editBytes(bytes, [edit]);
      // A status that is no plain word, such as a set of fields, says more than ours could.
      const [before, after] = [bytes, edited ?? bytes].map((content) =>
        planDigest({ goal: "", tasks: [parseTask(decodeText(content), entry.file).task] }),
      );
      if (!edited || before !== after) {
        missed.push(id);
        continue;
      }
      changes.push({ file: entry.file, bytes: edited, tasks: [id] });
    }
    if (status !== "skipped") ticks.set(id, status === "completed");
  }

  if (!list) return { changes, missed };
  const rows = [...boxes].filter(([id, box]) => ticks.get(id) === !box.ticked);
  const tick = ticker(splitMarkdown(list.text).lines);
  const bytes = editBytes(
    list.bytes,
    rows.map(([, box]) => (box.ticked ? untick(box) : tick(box))),
  );
  if (rows.length > 0) changes.push({ file: "TODO_LIST.md", bytes, tasks: rows.map(([id]) => id) });
  return { changes, missed };
}
