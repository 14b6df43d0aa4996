import { digest } from "../digest.ts";
import { isFinished } from "../execution/task-status.ts";
import { message } from "../messages/message.ts";
import { notify } from "../session/notice.ts";
import { type Change, need } from "../session/records.ts";
import { reportTasks } from "../session/report.ts";
import { keepProposals, withProposals } from "../workflows/imported/proposals.ts";
import type { Finding, Rule } from "./findings.ts";
import { type Plan, planDigest } from "./plan.ts";
import { revisePlan } from "./revision.ts";

export interface Reading {
  plan: Plan;
  findings: Finding[];
}

/** Progress in the file, which we may write there ourselves, is no change. */
export function readingDigest({ plan, findings }: Reading): string {
  return digest([planDigest(plan), findings.flatMap(({ code, severity }) => (severity === "medium" ? [] : code))]);
}

/** Takes in the plan that a user brought, and later whatever they have changed in its file since the last reading. */
export function adoptReading(reading: Reading, rules: readonly Rule[]): Change {
  return (draft) => {
    const session = need(draft, "session");
    const { source } = session;
    const read = readingDigest(reading);
    const before = draft.get("plan");
    if (source?.digest !== read) {
      keepProposals(reading.plan)(draft);
      const proposals = draft.all("proposal").filter((proposal) => proposal !== null);
      revisePlan(withProposals(reading.plan, proposals), rules, reading.findings)(draft);
    }
    if (!source) return;
    if (source.digest !== read) draft.put("session", { ...session, source: { ...source, digest: read } });
    if (!before) return;
    if (need(draft, "plan").revision !== before.revision) return notify(message("plan-edited", source))(draft);

    const ticked = new Set(reading.plan.tasks.filter(({ status }) => isFinished(status)).map(({ id }) => id));
    const wasTicked = new Set(before.plan.tasks.filter(({ status }) => isFinished(status)).map(({ id }) => id));
    const isNews = reportTasks(draft).some(
      ({ id, status }) => ticked.has(id) && !wasTicked.has(id) && !isFinished(status),
    );
    if (isNews) notify(message("status-edited", source))(draft);
  };
}
