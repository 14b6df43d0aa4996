import { z } from "zod";
import { previewPlan } from "../execution/preview.ts";
import { type Job, stop } from "../kernel/job.ts";
import { definePhase } from "../kernel/phase.ts";
import { message } from "../messages/message.ts";
import { option } from "../messages/option.ts";
import { type Change, need } from "../session/records.ts";
import type { Session } from "../session/session.ts";
import { type Choice, type GateRequest, gate, type ValueOf } from "./gate.ts";
import type { Decider, Decision } from "./gate-state.ts";

export type Approval = Decision<"approve" | "adjust" | "cancel">;

const approval = definePhase({
  name: "approval",
  state: z.object({ unattended: z.boolean() }),
  result: z.custom<Approval>(),
  next(state, { go, done, session }) {
    if (need(session.records, "plan").verdict === "BLOCK_EXECUTION") return stopBlocked(session).map(() => go(state));
    return planGate(session, {
      kind: "approval",
      text: message("approval-question"),
      options: [
        option("approval", "approve"),
        { ...option("approval", "adjust"), needsText: true },
        option("approval", "cancel"),
      ],
      yes: state.unattended ? "approve" : undefined,
    }).map((decision) => (decision.value === "approve" ? done(decision, approve(decision.by)) : done(decision)));
  },
});

/**
 * Shows the session's plan and asks whether it may run. A blocked plan stops the run instead. A run with `yes`
 * approves any other plan, unless `unattended` is false.
 */
export function approvePlan({ unattended = true } = {}): Job<Approval> {
  return approval({ unattended });
}

/** A gate that shows the plan with all its commands, and lapses when the plan or its findings change. */
export function planGate<const Option extends Choice>(
  session: Session,
  request: GateRequest<Option>,
): Job<Decision<ValueOf<Option>>> {
  const { digest, findings } = need(session.records, "plan");
  return gate({ ...request, subject: [digest, findings], body: () => message("plan", previewPlan(session)) });
}

/** A person who approves a plan has seen its commands. A policy has not. */
export function approve(by: Decider): Change {
  return (draft) =>
    draft.put("approval", { digest: need(draft, "plan").digest, by, at: draft.now, commandsAllowed: "person" in by });
}

export function stopBlocked({ records }: Session): Job<undefined> {
  const critical = need(records, "plan").findings.filter(({ severity }) => severity === "critical");
  return stop(
    "blocked",
    message("plan-blocked", { problems: critical.slice(0, 20).map((finding) => finding.message) }),
  );
}
