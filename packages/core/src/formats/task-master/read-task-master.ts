import { valueAt } from "../../base/data.ts";
import { PlangateError } from "../../base/errors.ts";
import { limits, overLimit } from "../../base/limits.ts";
import { type Fields, isFields } from "../../base/parsed-file.ts";
import { closest, loosen, quote } from "../../base/suggest.ts";
import type { Finding } from "../../plan/findings.ts";
import type { Task, TaskStatus } from "../../plan/plan.ts";
import { statusOf } from "../../plan/status-words.ts";
import { criteriaOfParent, type ImportCode, importedTask, importFinding, unknownStatus } from "../imported-task.ts";
import type { ParsedJson } from "../parse-json.ts";
import { keyOf } from "../plan-file/read-plan-file.ts";
import type { ReadOptions, StatusWriter, WritableReading } from "../plan-reading.ts";
import { unknownDocument } from "../unknown-document.ts";
import { chooseTag } from "./tags.ts";

type Path = readonly PropertyKey[];

const fields = ["id", "title", "description", "details", "testStrategy", "status", "dependencies", "subtasks"];
const words = { completed: "done", skipped: "cancelled", pending: "pending" };
/** Task Master neither starts such a task nor releases its dependants. */
const held = ["deferred", "review", "inreview"];

/** Reads one tag of a `tasks.json`. A subtask's id is `task.subtask`. */
export function readTaskMaster(json: ParsedJson, file: string, options: ReadOptions): WritableReading {
  const { tag, path: root, holder } = chooseTag(json.asTyped, file, options);
  const tasks: Task[] = [];
  let count = 0;
  const findings: Finding[] = [];
  const writers = new Map<string, StatusWriter>();
  const fail = (message: string, path: Path) =>
    new PlangateError("invalid-plan", message, { file, line: json.lineOf(path) });

  /** The places of what a field holds. One item stands for a list of one. */
  function itemsAt(path: Path): Path[] {
    const value = valueAt(json.asTyped, path);
    const paths = Array.isArray(value) ? value.map((_, index) => [...path, index]) : [path];
    return paths.filter((item) => (valueAt(json.asTyped, item) ?? "") !== "");
  }

  function open(path: Path, parent?: string) {
    const source = valueAt(json.asTyped, path);
    if (!isFields(source)) throw fail('This is no task. Make it an object with an "id" and a "title".', path);
    const placeOf = (field: string): Path => [...path, keyOf(source, field)];
    const texts = (field: string): string[] =>
      itemsAt(placeOf(field)).flatMap((item) => {
        const text = valueAt(json.asTyped, item);
        if (typeof text !== "string") throw fail(`${quote(field)} must hold text or numbers. Correct it.`, item);
        // The number 2.0 is task 2, while 2.10 is a subtask.
        return Number.isInteger(valueAt(json.value, item)) ? text.replace(/\.0+$/, "") : text.trim() || [];
      });
    const [own, ...more] = texts("id");
    if (own === undefined || more.length > 0) throw fail('This task needs one "id". Give it one.', path);
    const id = parent === undefined || own.startsWith(`${parent}.`) ? own : `${parent}.${own}`;
    return { id, path, source, placeOf, texts };
  }

  function readTasks(list: Path, parent?: Task): void {
    const paths = itemsAt(list);
    count += paths.length;
    if (count > limits.tasks) throw fail(overLimit.tasks, list);
    const entries = paths.map((path) => open(path, parent?.id));
    const siblings = new Set(entries.map(({ id }) => id));
    for (const { id, path, source, placeOf, texts } of entries) {
      const report = (code: ImportCode, field: string, fault: string): void => {
        findings.push(importFinding(code, file, json.lineOf(placeOf(field)), [id], `task ${quote(id)} ${fault}`));
      };
      const used = fields.map((field) => keyOf(source, field));
      const extra = Object.keys(source).filter((key) => !used.includes(key));
      for (const key of extra) {
        const meant = ["dependson", "deps"].includes(loosen(key)) ? "dependencies" : closest(key, fields);
        if (meant === undefined || itemsAt(placeOf(meant)).length > 0 || itemsAt([...path, key]).length === 0) continue;
        throw fail(`${quote(key)} is not a field of Task Master. Did you mean ${quote(meant)}?`, [...path, key]);
      }

      if ("passes" in source && texts("status").length === 0)
        throw unknownDocument('Task Master keeps no status in "passes".', file, json.lineOf(placeOf("passes")));

      const word = texts("status").join(" ") || "pending";
      const known: TaskStatus | undefined = held.includes(loosen(word)) ? "blocked" : statusOf(word);
      if (!known) report("unknown-status", "status", unknownStatus(word));
      if (held.includes(loosen(word)))
        report(
          "task-held",
          "status",
          `has the status ${quote(word)}, so it counts as blocked. To run it, make it pending.`,
        );
      if (parent?.status === "completed" && known !== "completed" && known !== "skipped") {
        report(
          "task-held",
          "status",
          `is not done, but its parent is, so it will not run. To run it, make ${quote(parent.id)} pending.`,
        );
      }

      // In a subtask, a bare number is a sibling if there is one, and else a task.
      const named = texts("dependencies").flatMap((text) => text.split(/[,;]/).flatMap((id) => id.trim() || []));
      const needed = named.map((other) =>
        parent && siblings.has(`${parent.id}.${other}`) ? `${parent.id}.${other}` : other,
      );
      if (parent && needed.includes(parent.id)) {
        report(
          "ignored-dependency",
          "dependencies",
          "depends on its own parent, which has no effect. Remove the link.",
        );
      }

      const isParent = itemsAt(placeOf("subtasks")).length > 0;
      const values = valueAt(json.value, path) as Fields;
      const task = importedTask(
        {
          id,
          title: texts("title").join(" "),
          description: [...texts("description"), ...texts("details")].join("\n\n"),
          parent: parent?.id,
          status: known,
          dependsOn: needed.filter((other) => other !== parent?.id),
          acceptance: isParent ? criteriaOfParent(id, texts("testStrategy")) : texts("testStrategy"),
          meta: Object.fromEntries(extra.map((key) => [key, values[key]])),
        },
        (problem) => fail(problem, path),
      );
      tasks.push(task);
      writers.set(id, (status) => json.setField(path, keyOf(source, "status"), words[status]));
      readTasks(placeOf("subtasks"), task);
    }
  }

  readTasks(root);
  return {
    format: "taskmaster",
    plan: { goal: goalOf(holder), tasks },
    findings,
    writers,
    ...(tag !== undefined && { tag }),
  };
}

function goalOf({ metadata, meta }: Fields): string {
  const { projectName, description } = [metadata, meta].find(isFields) ?? {};
  // Task Master describes every new tag in the same words.
  const stated = [projectName, description].find(
    (text) => typeof text === "string" && !/^(Tasks for \S+ context|Tag created on .*|)$/.test(text),
  );
  return String(stated ?? "").trim();
}
