import { lstat } from "node:fs/promises";
import { join } from "node:path";
import {
  type Change,
  diffPlans,
  type Finding,
  notify,
  orderTasks,
  type Plan,
  PlangateError,
  type Rule,
  type Workflow,
} from "@plangate/core";
import {
  closest,
  designTable,
  digest,
  editedPlan,
  hasEnded,
  type Ledger,
  livePlan,
  message,
  need,
  planTable,
  quote,
  type Reader,
  recordReplan,
  runTable,
  viewSession,
  workerTable,
} from "@plangate/core/internal";
import { namesIn, readBytes, refused } from "../files/read-files.ts";
import type { ProjectLocation } from "../store/locate-project.ts";
import { restoredReplan, withoutLaterTasks } from "./restore-backup.ts";
import { isTaskFile, sessionWriter } from "./session-documents.ts";

export interface Edits {
  /** To be stored with the takeover. */
  changes: Change[];
  /** Call it once they are stored. It lets the writer replace the files, unless they have been edited again. */
  taken(): Promise<void>;
}

const noEdits: Edits = { changes: [], taken: async () => {} };

/**
 * Reads the task files that a person has changed or added, as a replan. It writes nothing, and throws for an edit that
 * cannot be taken in. Taking the same edits in twice changes nothing, so a run may be killed before `taken`.
 */
export async function takeEdits(
  project: ProjectLocation,
  { records, session }: Ledger,
  { documents }: Workflow,
  rules: readonly Rule[] = [],
): Promise<Edits> {
  const revision = records.get(planTable);
  if (!documents || !revision || !records.get(runTable) || hasEnded(records)) return noEdits;
  const folder = documents.folder(session);
  const writer = sessionWriter(project, session);
  const present = (await namesIn(join(project.root, folder, ".task")))
    .map((name) => `.task/${name}`)
    .filter(isTaskFile);
  const foreign = await writer.foreign(present.map((path) => `${folder}/${path}`));
  if (foreign.length === 0) return noEdits;

  const rendered = Object.entries(documents.render(viewSession(records))).filter(([path]) => isTaskFile(path));
  const written = new Map(rendered);
  const files = await Promise.all(foreign.map((path) => readTaskFile(project.root, folder, path)));
  const edits = files.filter(({ name, text }) => text !== written.get(name));
  const taken = () => writer.adopt(foreign, Object.fromEntries(files.map(({ path, text }) => [path, text])));
  if (edits.length === 0) return { changes: [], taken };

  // The parsers take a while to load, and most runs have no edit.
  const { parseSession } = await import("@plangate/core/formats");
  const before = parseSession(Object.fromEntries(rendered));
  const changed = Object.fromEntries(edits.map(({ name, bytes }) => [name, bytes]));
  const after = parseSession({ ...Object.fromEntries(rendered), ...changed });
  const unreadable = after.findings.find(({ code }) => code === "unreadable-file");
  if (unreadable) throw unreadableFile(unreadable, folder);

  const live = livePlan(records);
  const edited = editedPlan(live, before.plan, after.plan);
  const restored = restoredReplan(records, edits);
  const plan = restored
    ? withoutLaterTasks(edited, restored.before, new Set(parseSession(changed).plan.tasks.map(({ id }) => id)))
    : edited;
  const paths = edits.map(({ path }) => path).join(", ");
  const [problem] = [...repeatedIds(after.plan), ...problemsOf(live, plan)];
  if (problem) {
    const advice = "Nothing was taken in. Correct the edit, or delete the file to undo it.";
    throw new PlangateError("invalid-plan", `${paths}: ${problem} ${advice}`);
  }

  const notices = restored ? [] : noticesOf(live, before.plan, after.plan);
  const design = restored?.design ?? records.get(designTable);
  const isSameDesign = digest([design]) === digest([records.get(designTable)]);
  if (diffPlans(live, plan).length === 0 && isSameDesign) return { changes: notices, taken };
  const findings = edits.flatMap((edit) => doubtOf(records, edit));
  const record: Change = (draft) => {
    if (need(draft, planTable).digest !== revision.digest) {
      throw new PlangateError("session-busy", `Another run has just changed the plan of ${session}. Run it again.`);
    }
    recordReplan({ plan, design, reason: `Edited by hand: ${paths}`, scope: "edit", findings }, rules)(draft);
  };
  return { changes: [record, ...notices], taken };
}

async function readTaskFile(root: string, folder: string, path: string) {
  const refuse = (error: unknown): never => {
    throw refused(path, error);
  };
  const stats = await lstat(join(root, path)).catch(refuse);
  if (!stats.isFile()) {
    throw new PlangateError("unreadable-file", "This is not a regular file. Put one in its place.", { file: path });
  }
  const bytes = await readBytes(join(root, path), path);
  return { path, name: path.slice(folder.length + 1), bytes, text: bytes.toString(), changedAt: stats.ctimeMs };
}

/** A finding's message opens with its file and any line, as the error's did. */
function unreadableFile({ message: text, file = "" }: Finding, folder: string): PlangateError {
  const [, line, fault = text] = /^(?::(\d+))?: (.*)$/s.exec(text.slice(file.length)) ?? [];
  return new PlangateError("unreadable-file", fault, {
    file: `${folder}/${file}`,
    line: line ? Number(line) : undefined,
  });
}

/** An exact copy says nothing new. A task that was taken in from a file of another name leaves one, until `taken`. */
function repeatedIds({ tasks }: Plan): string[] {
  const definitions = new Map<string, string>();
  return tasks.flatMap((task) => {
    const definition = digest({ ...task, status: null });
    const isRepeat = (definitions.get(task.id) ?? definition) !== definition;
    definitions.set(task.id, definition);
    return isRepeat ? `Two files hold a task with the id ${quote(task.id)}. Give each its own.` : [];
  });
}

/** What the edit would break. A fault that the plan already had is its verdict's affair. */
function problemsOf(before: Plan, after: Plan): string[] {
  const faults = ({ tasks }: Plan) => orderTasks(tasks).findings?.map((finding) => finding.message) ?? [];
  const [known, ids] = [faults(before), new Set(after.tasks.map(({ id }) => id))];
  const lost = before.tasks.filter(
    ({ id, status }) => !ids.has(id) && (status === "completed" || status === "skipped"),
  );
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
  const old = new Map(written.tasks.map((task) => [task.id, task]));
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
function doubtOf(records: Reader, { path, changedAt }: { path: string; changedAt: number }): Finding[] {
  const worker = records
    .all(workerTable)
    .find(
      ({ task, startedAt, endedAt = Infinity }) => task !== undefined && startedAt < changedAt && changedAt <= endedAt,
    );
  if (!worker) return [];
  const text = `${path} changed during the turn of ${worker.id}. Approve the plan only if that edit was yours.`;
  return [{ code: "edited-during-turn", severity: "high", message: text, tasks: [], file: path }];
}
