import { z } from "zod";
import { type Job, stop } from "../kernel/job.ts";
import { definePhase } from "../kernel/phase.ts";
import { type Change, need } from "../kernel/records.ts";
import type { Session } from "../kernel/session.ts";
import { planTable } from "../kernel/tables.ts";
import { type Message, message, render, type Text } from "../messages/message.ts";
import { criticalMessages } from "../plan/findings.ts";
import { isFinished } from "../plan/task-status.ts";
import { type Decider, type Decision, DecisionSchema } from "../ports/gate-state.ts";
import { allowChecks, unallowedChecks } from "../session/checks.ts";
import { proposalGate } from "../session/proposal-gate.ts";
import { readApproval } from "../session/read-approval.ts";
import { approvalTable } from "../session/revision.ts";
import { type PlanPreview, previewPlan } from "./preview.ts";

export type Approval = Decision<"approve" | "adjust" | "cancel">;

export interface ApprovalOptions {
  /** Whether a run with `yes` approves the plan. By default it does. */
  unattended?: boolean | undefined;
  /** Shows the plan in your own form. Approval allows the preview's commands, so show them all. */
  body?: ((preview: PlanPreview) => Text) | undefined;
}

const Result = DecisionSchema.extend({ value: z.enum(["approve", "adjust", "cancel"]) });

/** Shows the session's plan and asks whether it may run. A blocked plan stops the run instead. */
export function approvePlan({ unattended = true, body }: ApprovalOptions = {}): Job<Approval> {
  return definePhase({
    name: "approval",
    state: z.object({ unattended: z.boolean() }),
    result: Result,
    next(state, { go, done, session }) {
      if (need(session.records, planTable).verdict === "BLOCK_EXECUTION")
        return stopBlocked(session).map(() => go(state));
      return proposalGate({
        kind: "approval",
        text: message("approval-question"),
        ...aboutPlan(session, body),
        options: ["approve", "adjust", "cancel"],
        unattended: state.unattended,
      }).map((decision) => {
        const value = meantBy(decision);
        if (value === "adjust" || value === "cancel") return done({ ...decision, value });
        return done({ ...decision, value: "approve" }, approve(decision.by));
      });
    },
  })({ unattended });
}

/** A program may deliver whatever a person types as `adjust`, even "approved". */
export function meantBy<Value extends string>({ value, text = "" }: Decision<Value>): Value | Approval["value"] {
  return (value === "adjust" && readApproval(text)?.value) || value;
}

/** In characters, for all the tasks on one page. */
const descriptionsLimit = 20_000;

/** What each task will do and its criteria, the planner's decisions, and then the paths and commands. */
export function planPage(preview: PlanPreview): Message {
  const { goal, design } = preview;
  const open = preview.tasks.filter(({ status }) => !isFinished(status));
  const room = Math.max(200, descriptionsLimit / open.length);
  const tasks = open.map(({ id, title, description = "", acceptance }) => {
    const shown = description.length > room ? `${description.slice(0, room).replace(/\p{Cs}$/u, "")}…` : description;
    return { id, title, description: shown, acceptance };
  });
  const said = [design?.summary, design?.decisions.length, design?.risks.length];
  if (!said.some(Boolean) && !tasks.some(({ description, acceptance }) => description || acceptance.length > 0))
    return allowances(preview);
  return {
    ...message("plan-outline", { goal, design, tasks }),
    more: [{ ...allowances(preview), under: message("steps-allowed") }],
  };
}

/** The paths and commands that approval allows, for a `body` that has said the rest. */
export function allowances({ design: _design, tasks, ...preview }: PlanPreview): Message {
  return message("plan", {
    ...preview,
    tasks: tasks.map(({ description: _, acceptance: _criteria, ...task }) => task),
  });
}

/** Makes a gate show the plan with all its commands, and lapse when the plan or its findings change. */
export function aboutPlan(session: Session, show: (preview: PlanPreview) => Text = planPage) {
  const { digest, findings } = need(session.records, planTable);
  const checks = unallowedChecks(session.records);
  function body(): Text {
    const text = show(previewPlan(session));
    // Approval allows the checks, so a page that does not show them gets them added.
    return checks.every(({ run }) => render(text).includes(run))
      ? text
      : { ...message("checks", { checks }), more: [text] };
  }
  return { subject: [digest, findings, ...checks], body };
}

/** A person who approves a plan has seen its commands. A policy has not. */
export function approve(by: Decider): Change {
  return (draft) => {
    draft.put(approvalTable, {
      digest: need(draft, planTable).digest,
      by,
      at: draft.now,
      commandsAllowed: "person" in by,
    });
    if ("person" in by) allowChecks(unallowedChecks(draft))(draft);
  };
}

export function stopBlocked({ records }: Session): Job<undefined> {
  const problems = criticalMessages(need(records, planTable).findings).slice(0, 20);
  return stop("blocked", message("plan-blocked", { problems }));
}
