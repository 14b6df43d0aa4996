import { existsSync, readFileSync } from "node:fs";
import { resolve } from "node:path";
import { PlangateError, type Task } from "@plangate/core";
import { isFinished, Ledger, markedTable, need, planTable, readOptionsOf, sessionTable } from "@plangate/core/internal";
import { readPlan } from "@plangate/runtime";
import { type LocalProject, locateRun, reportOf } from "@plangate/runtime/internal";
import type { LaunchRequest } from "../commands/launch.ts";
import type { Invocation } from "../invocation.ts";

/**
 * The command line takes a project's files for the person's word, but the calling model can write them. The function
 * that this returns refuses a run which would take in an edit that no gate shows.
 */
export function guardFiles({ spell }: Invocation, project: LocalProject): (request: LaunchRequest) => Promise<void> {
  const file = resolve(project.root, "plangate.yaml");
  const readSettings = () => (existsSync(file) ? readFileSync(file, "base64") : "");
  const settings = readSettings();

  return async (request) => {
    if (readSettings() !== settings) {
      const problem = "This has changed since the MCP server started, and it can name programs and weaken checks.";
      throw new PlangateError("invalid-settings", `${problem} The person must read it and restart the server.`, {
        file: "plangate.yaml",
      });
    }
    const { session } = await locateRun(request);
    const [task] = session === undefined ? [] : await newlyTicked(project, session);
    if (!session || !task) return;
    const command = spell("task", "set", task.id, task.status, "--session", session);
    const problem = `The plan's file now says that task ${JSON.stringify(task.id)} is ${task.status}.`;
    throw new PlangateError("invalid-plan", `${problem} Undo that edit. Only the person can say so, with: ${command}`);
  };
}

/** A change of status alone lets no approval lapse, so it could follow what the person read. */
async function newlyTicked({ root, store }: LocalProject, session: string): Promise<Task[]> {
  const ledger = await Ledger.open(store, session);
  const { records } = ledger;
  const { source } = need(records, sessionTable);
  const { ended, tasks } = reportOf(ledger);
  if (ended || !source || !existsSync(resolve(root, source.path))) return [];

  const idsOf = (list: Task[]) => list.flatMap(({ id, status }) => (isFinished(status) ? id : []));
  const known = new Set([
    ...idsOf(tasks),
    ...idsOf(need(records, planTable).plan.tasks),
    ...(records.get(markedTable) ?? []),
  ]);
  const open = new Set(tasks.flatMap(({ id }) => (known.has(id) ? [] : id)));
  const { plan } = await readPlan(source.path, { cwd: root, ...readOptionsOf(source) });
  return plan.tasks.filter(({ id, status }) => open.has(id) && isFinished(status));
}
