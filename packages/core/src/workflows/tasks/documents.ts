import { renderSession } from "../../formats/workflow-session/render-session.ts";
import { need } from "../../session/records.ts";
import { reportTasks } from "../../session/report.ts";
import type { Session } from "../../session/session.ts";

export function folder(session: string): string {
  return `.workflow/active/${session}`;
}

export function renderDocuments({ id, goal, plan, records }: Session): Record<string, string> {
  const startedAt = records.get("approval")?.at;
  const running = need(records, "run").owner !== null;
  const executing = startedAt === undefined ? "planning" : running ? "active" : "paused";
  const reports = reportTasks(records);
  const summarised = reports.flatMap(({ id, summary, files }) => (summary ? [[id, { summary, files }] as const] : []));
  return renderSession({
    id,
    goal,
    createdAt: need(records, "session").createdAt,
    startedAt,
    status: records.get("head")?.ending === "completed" ? "completed" : executing,
    plan: plan && {
      ...plan,
      tasks: plan.tasks.map((task, index) => ({ ...task, status: reports[index]?.status ?? task.status })),
    },
    design: records.get("design"),
    context: records.get("context"),
    summaries: Object.fromEntries(summarised),
  });
}
