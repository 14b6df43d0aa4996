import { builtInWorkflow, type Ledger, need, sessionTable, viewSession } from "@plangate/core/internal";
import { writeSharedData } from "../documents/shared-data.ts";
import { openSessions, ownSessions } from "../project/find-session.ts";
import { hasRunner, type LocalProject } from "../project/project.ts";

/**
 * Brings the shared YAML files up to date for a session that was ended with no runner to do it. Once a later session
 * of its workflow exists, they are that one's.
 */
export async function noteEnding(project: LocalProject, session: string): Promise<void> {
  const ledgers = await ownSessions(project, (await openSessions(project)).ledgers);
  const ledger = ledgers.find((each) => each.session === session);
  if (!ledger || hasRunner(ledger)) return;
  const { workflow, createdAt } = need(ledger.records, sessionTable);
  const isLater = ({ records }: Ledger) => {
    const other = need(records, sessionTable);
    return other.workflow.name === workflow.name && other.createdAt > createdAt;
  };
  if (ledgers.some(isLater)) return;
  const data = builtInWorkflow(workflow.name)?.documents?.renderData?.(viewSession(ledger.records));
  if (data) await writeSharedData(project, session, data);
}
