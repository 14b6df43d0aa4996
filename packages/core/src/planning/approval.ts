import { z } from "zod";
import { type Job, stop } from "../kernel/job.ts";
import { definePhase } from "../kernel/phase.ts";
import { type Change, need } from "../kernel/records.ts";
import type { Session } from "../kernel/session.ts";
import { planTable } from "../kernel/tables.ts";
import { message, type Text } from "../messages/message.ts";
import type { Decider, Decision } from "../ports/gate-state.ts";
import { DecisionSchema } from "../ports/gate-state.ts";
import { type ChoiceValue, type GateChoice, type GateRequest, gate } from "../session/gate.ts";
import { option } from "../session/option.ts";
import { readApproval } from "../session/read-approval.ts";
import { approvalTable } from "../session/revision.ts";
import { type PlanPreview, previewPlan } from "./preview.ts";

export type Approval = Decision<"approve" | "adjust" | "cancel">;

export interface ApprovalOptions {
  /** Whether a run with `yes` approves the plan. By default it does. */
  unattended?: boolean;
  /** Shows the plan in your own form. Approval allows the preview's commands, so show them all. */
  body?(preview: PlanPreview): Text;
}

const State = z.object({ unattended: z.boolean() });
const Result = DecisionSchema.extend({ value: z.enum(["approve", "adjust", "cancel"]) });

/** Shows the session's plan and asks whether it may run. A blocked plan stops the run instead. */
export function approvePlan({ unattended = true, body }: ApprovalOptions = {}): Job<Approval> {
  return definePhase({
    name: "approval",
    state: State,
    result: Result,
    next(state, { go, done, session }) {
      if (need(session.records, planTable).verdict === "BLOCK_EXECUTION")
        return stopBlocked(session).map(() => go(state));
      return planGate(session, {
        kind: "approval",
        text: message("approval-question"),
        body: body && (() => body(previewPlan(session))),
        options: [
          option("approval", "approve"),
          { ...option("approval", "adjust"), needsText: true },
          option("approval", "cancel"),
        ],
        yes: state.unattended ? "approve" : undefined,
      }).map((decision) => {
        // A host's dialog delivers whatever a person types as `adjust`, even "approved".
        const value = (decision.value === "adjust" && readApproval(decision.text ?? "")?.value) || decision.value;
        return value === "approve" ? done({ ...decision, value }, approve(decision.by)) : done({ ...decision, value });
      });
    },
  })({ unattended });
}

/** A gate that shows the plan with all its commands, and lapses when the plan or its findings change. */
export function planGate<const Option extends GateChoice>(
  session: Session,
  request: GateRequest<Option>,
): Job<Decision<ChoiceValue<Option>>> {
  const { digest, findings } = need(session.records, planTable);
  const body = request.body ?? (() => message("plan", previewPlan(session)));
  return gate({ ...request, subject: [digest, findings], body });
}

/** A person who approves a plan has seen its commands. A policy has not. */
export function approve(by: Decider): Change {
  return (draft) =>
    draft.put(approvalTable, {
      digest: need(draft, planTable).digest,
      by,
      at: draft.now,
      commandsAllowed: "person" in by,
    });
}

export function stopBlocked({ records }: Session): Job<undefined> {
  const critical = need(records, planTable).findings.filter(({ severity }) => severity === "critical");
  return stop(
    "blocked",
    message("plan-blocked", { problems: critical.slice(0, 20).map((finding) => finding.message) }),
  );
}
