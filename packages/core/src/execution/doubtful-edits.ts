import type { Job } from "../kernel/job.ts";
import { type Change, need, type Reader } from "../kernel/records.ts";
import { message } from "../messages/message.ts";
import type { Project } from "../ports/repository.ts";
import { gate } from "../session/gate.ts";
import { option } from "../session/option.ts";

interface Edit {
  path: string;
  at: number;
  workers: string[];
}

const cache = new WeakMap<Project, Edit[]>();

/**
 * A worker may be able to write in the user's folder. So if the plan's file or the settings changed during a turn, a
 * person must say that the edit was theirs. Gives that question, if there is one, and the change that accepts it.
 */
export function doubtEdits(records: Reader): Job<Change | undefined> | undefined {
  const approval = need(records, "approval");
  const edits = editsDuringTurns(records).filter(({ path, at }) => {
    if (at <= (records.get("editsAccepted") ?? 0)) return false;
    // An edit of the plan that left its approval standing changed nothing, and a person's approval covers one.
    return path === "plangate.yaml" || (approval.at > at && "policy" in approval.by);
  });
  if (edits.length === 0) return undefined;
  const paths = edits.map(({ path }) => path);
  const text = message("edited-question", { paths, workers: [...new Set(edits.flatMap(({ workers }) => workers))] });
  const options = [option("edited", "accept"), option("edited", "cancel")];
  const accept: Change = (draft) => draft.put("editsAccepted", Math.max(...edits.map(({ at }) => at)));
  return gate({ kind: "edited", text, body: message("edited"), options, subject: edits }).map(({ value }) =>
    value === "accept" ? accept : undefined,
  );
}

/** The project is inspected before a run's first worker, so the answer holds for the run. */
function editsDuringTurns(records: Reader): Edit[] {
  const project = need(records, "project");
  const edits =
    cache.get(project) ??
    ["plangate.yaml", need(records, "session").source?.path ?? ""].flatMap((path) => {
      const at = project.changedAt?.[path];
      if (at === undefined) return [];
      const workers = records
        .all("worker")
        .filter(({ task, startedAt, endedAt = 0 }) => task !== undefined && startedAt < at && at <= endedAt)
        .map(({ id }) => id);
      return workers.length > 0 ? { path, at, workers } : [];
    });
  cache.set(project, edits);
  return edits;
}
