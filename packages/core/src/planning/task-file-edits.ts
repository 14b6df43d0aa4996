import { jsonOf, valueAt } from "../base/data.ts";
import { digest } from "../base/digest.ts";
import { PlangateError } from "../base/errors.ts";
import { closest, quote } from "../base/suggest.ts";
import { type Change, need, type Reader } from "../kernel/records.ts";
import { planTable, sessionTable } from "../kernel/tables.ts";
import { message } from "../messages/message.ts";
import { byId, diffPlans } from "../plan/diff-plans.ts";
import { editedPlan } from "../plan/edited-plan.ts";
import type { Finding, Rule } from "../plan/findings.ts";
import { orderTasks } from "../plan/graph/order-tasks.ts";
import type { Plan } from "../plan/plan.ts";
import { isFinished, taskDigest } from "../plan/task-status.ts";
import { notify } from "../session/notice.ts";
import { designTable, replansTable } from "../session/replans.ts";
import { workerTable } from "../session/worker-record.ts";
import { livePlan } from "./replan/impact.ts";
import { recordReplan } from "./replan/record-replan.ts";

/** By its path in the session's folder. Editors keep hidden files of their own beside one. */
export function isTaskFile(path: string): boolean {
  return /^\.task\/[^./][^/]*\.json$/i.test(path);
}

/** A task file that is not as we wrote it. `path` is from the project. */
interface EditedFile {
  path: string;
  text: string;
  changedAt: number;
}

/**
 * Makes a replan of a person's edits to task files, or throws `invalid-plan`. The three plans are what the files read
 * as: all of them as we wrote them, all of them now, and the edited ones alone.
 */
export function adoptTaskFileEdits(
  records: Reader,
  files: EditedFile[],
  { written, edited, editedOnly }: Record<"written" | "edited" | "editedOnly", Plan>,
  rules: readonly Rule[],
): Change[] {
  const live = livePlan(records);
  const merged = editedPlan(live, written, edited);
  const restored = restoredReplan(records, files);
  const plan = restored ? withoutLaterTasks(merged, restored.before, editedOnly) : merged;
  const paths = files.map(({ path }) => path).join(", ");
  const [problem] = [...repeatedIds(edited), ...problemsOf(live, plan)];
  if (problem) {
    const advice = "Nothing was taken in. Correct the edit, or delete the file to undo it.";
    throw new PlangateError("invalid-plan", `${paths}: ${problem} ${advice}`);
  }

  const notices = restored ? [] : noticesOf(live, written, edited);
  const design = restored?.design ?? records.get(designTable);
  const isSameDesign = digest([design]) === digest([records.get(designTable)]);
  if (diffPlans(live, plan).length === 0 && isSameDesign) return notices;
  const findings = files.flatMap((file) => editedDuringTurn(records, file));
  const planned = need(records, planTable).digest;
  const record: Change = (draft) => {
    if (need(draft, planTable).digest !== planned) {
      const { id } = need(draft, sessionTable);
      throw new PlangateError("session-busy", `Another run has just changed the plan of ${id}. Run it again.`);
    }
    recordReplan({ plan, design, reason: `Edited by hand: ${paths}`, scope: "edit", findings }, rules)(draft);
  };
  return [record, ...notices];
}

/** The replan whose whole backup is among these edited task files. Each file of a backup has the backup's number. */
function restoredReplan(records: Reader, edits: EditedFile[]) {
  const copies = new Set(
    edits.map(({ text }) => {
      const file = jsonOf(text);
      return `${valueAt(file, ["plangate", "backup"])} ${valueAt(file, ["id"])}`;
    }),
  );
  return records
    .get(replansTable)
    ?.findLast(({ before }, index) => before.tasks.every(({ id }) => copies.has(`${index + 1} ${id}`)));
}

/** The plan in the backup's order, without the tasks that were added since. One that is finished or `edited` stays. */
function withoutLaterTasks(plan: Plan, backup: Plan, edited: Plan): Plan {
  const editedIds = byId(edited);
  const places = new Map(backup.tasks.map(({ id }, place) => [id, place]));
  const placeOf = (id: string) => places.get(id) ?? places.size;
  const kept = plan.tasks.filter(({ id, status }) => places.has(id) || isFinished(status) || editedIds.has(id));
  const gone = new Set(plan.tasks.map(({ id }) => id));
  for (const { id } of kept) gone.delete(id);
  const tasks = kept
    .sort((first, second) => placeOf(first.id) - placeOf(second.id))
    .map((task) => ({
      ...task,
      parent: gone.has(task.parent ?? "") ? undefined : task.parent,
      dependsOn: task.dependsOn.filter((id) => !gone.has(id)),
    }));
  return { ...plan, tasks };
}

/** Exact copies are allowed: a task that came from a file of another name has two files until the next write. */
function repeatedIds({ tasks }: Plan): string[] {
  const definitions = new Map<string, string>();
  return tasks.flatMap((task) => {
    const definition = taskDigest(task);
    const isRepeat = (definitions.get(task.id) ?? definition) !== definition;
    definitions.set(task.id, definition);
    return isRepeat ? `Two files hold a task with the id ${quote(task.id)}. Give each its own.` : [];
  });
}

/** What the edit would break. A fault that the plan already had is left to its verdict. */
function problemsOf(before: Plan, after: Plan): string[] {
  const faults = ({ tasks }: Plan) => orderTasks(tasks).findings?.map((finding) => finding.message) ?? [];
  const [known, ids] = [faults(before), new Set(after.tasks.map(({ id }) => id))];
  const lost = before.tasks.filter(({ id, status }) => !ids.has(id) && isFinished(status));
  return [
    ...lost.map(({ id, status }) => `Task ${quote(id)} is ${status}, so it must keep its id.`),
    ...faults(after).filter((fault) => !known.includes(fault)),
  ];
}

/** Where a task file keeps the fields that a plan file names otherwise. */
const places: Record<string, string> = {
  dependsOn: "depends_on",
  description: "description",
  acceptance: "convergence.criteria",
  focusPaths: "focus_paths",
  writes: "files",
  verify: "plangate.verify",
  approach: "plangate.approach",
  configures: "plangate.configures",
};

/** The parts of an edit that do less than their author may think. */
function noticesOf(live: Plan, written: Plan, edited: Plan): Change[] {
  const old = byId(written);
  const statuses = new Map(live.tasks.map(({ id, status }) => [id, status]));
  return edited.tasks.flatMap(({ id: task, status, meta }) => {
    const was = old.get(task) ?? { status: "pending", meta: {} };
    const unread = Object.keys(meta).flatMap((field) => {
      const meant = Object.hasOwn(was.meta, field) ? undefined : places[closest(field, Object.keys(places)) ?? ""];
      return meant ? notify(message("task-field-unread", { task, field, meant })) : [];
    });
    if (status === was.status) return unread;
    return [...unread, notify(message("task-status-edited", { task, status: statuses.get(task) ?? "pending" }))];
  });
}

/** A worker may be able to write in the user's folder. A high finding keeps `yes` from approving what it wrote. */
function editedDuringTurn(records: Reader, { path, changedAt }: EditedFile): Finding[] {
  const worker = records
    .all(workerTable)
    .find(
      ({ task, startedAt, endedAt = Infinity }) => task !== undefined && startedAt < changedAt && changedAt <= endedAt,
    );
  if (!worker) return [];
  const text = `${path} changed during the turn of ${worker.id}. Approve the plan only if that edit was yours.`;
  return [{ code: "edited-during-turn", severity: "high", message: text, tasks: [], file: path }];
}
