import { digest } from "../digest.ts";
import { message } from "../messages/message.ts";
import { notify } from "../session/notice.ts";
import { type Change, need } from "../session/records.ts";
import type { Finding, Rule } from "./findings.ts";
import type { Plan } from "./plan.ts";
import { revisePlan } from "./revision.ts";

export interface Reading {
  plan: Plan;
  findings: Finding[];
}

export function readingDigest({ plan, findings }: Reading): string {
  return digest([plan, findings]);
}

/** Takes in the plan that a user brought, and later whatever they have changed in its file since the last reading. */
export function adoptReading(reading: Reading, rules: readonly Rule[]): Change {
  return (draft) => {
    const session = need(draft, "session");
    const { source } = session;
    const read = readingDigest(reading);
    if (source?.digest === read) return;
    const before = draft.get("plan");
    revisePlan(reading.plan, rules, reading.findings)(draft);
    if (!source) return;
    draft.put("session", { ...session, source: { ...source, digest: read } });
    const after = need(draft, "plan");
    if (before && after.revision !== before.revision) notify(message("plan-edited", source))(draft);
    else if (before === after) notify(message("status-edited", source))(draft);
  };
}
