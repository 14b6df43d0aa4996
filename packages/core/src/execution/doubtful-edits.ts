import { z } from "zod";
import type { Job } from "../kernel/job.ts";
import { type Change, defineTable, need, type Reader } from "../kernel/records.ts";
import { sessionTable } from "../kernel/tables.ts";
import { message } from "../messages/message.ts";
import type { Project } from "../ports/repository.ts";
import { gate } from "../session/gate.ts";
import { option } from "../session/option.ts";
import { projectTable } from "../session/project.ts";
import { approvalTable } from "../session/revision.ts";
import { workerTable } from "../session/worker-record.ts";

interface Edit {
  path: string;
  at: number;
  workers: string[];
}

const cache = new WeakMap<Project, Edit[]>();

/** The time of the latest edit, made during a worker's turn, that a person has said was theirs. */
const editsAcceptedTable = defineTable("editsAccepted", z.number());

/**
 * A worker may be able to write in the user's folder. So if the plan's file or the settings changed during a turn, a
 * person must say that the edit was theirs. Gives that question, if there is one, and the change that accepts it.
 */
export function doubtEdits(records: Reader): Job<Change | undefined> | undefined {
  const approval = need(records, approvalTable);
  const edits = editsDuringTurns(records).filter(({ path, at }) => {
    if (at <= (records.get(editsAcceptedTable) ?? 0)) return false;
    // An edit of the plan that left its approval standing changed nothing, and a person's approval covers one.
    return path === "plangate.yaml" || (approval.at > at && "policy" in approval.by);
  });
  if (edits.length === 0) return undefined;
  const paths = edits.map(({ path }) => path);
  const text = message("edited-question", { paths, workers: [...new Set(edits.flatMap(({ workers }) => workers))] });
  const options = [option("edited", "accept", "go"), option("edited", "cancel", "stop")];
  const accept: Change = (draft) => draft.put(editsAcceptedTable, Math.max(...edits.map(({ at }) => at)));
  return gate({ kind: "edited", text, body: message("edited"), options, subject: edits }).map(({ value }) =>
    value === "accept" ? accept : undefined,
  );
}

/** The project is inspected before a run's first worker, so the answer holds for the run. */
function editsDuringTurns(records: Reader): Edit[] {
  const project = need(records, projectTable);
  const edits =
    cache.get(project) ??
    ["plangate.yaml", need(records, sessionTable).source?.path ?? ""].flatMap((path) => {
      const at = project.changedAt?.[path];
      if (at === undefined) return [];
      const workers = records
        .all(workerTable)
        .filter(({ task, startedAt, endedAt = 0 }) => task !== undefined && startedAt < at && at <= endedAt)
        .map(({ id }) => id);
      return workers.length > 0 ? { path, at, workers } : [];
    });
  cache.set(project, edits);
  return edits;
}
