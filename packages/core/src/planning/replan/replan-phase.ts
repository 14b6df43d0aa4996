import { z } from "zod";
import { all } from "../../kernel/group.ts";
import type { Job } from "../../kernel/job.ts";
import { definePhase } from "../../kernel/phase.ts";
import { need } from "../../kernel/records.ts";
import type { Session } from "../../kernel/session.ts";
import { languageOf, planTable } from "../../kernel/tables.ts";
import { message, render, type Text } from "../../messages/message.ts";
import { type ReplanRequest, replanScopes } from "../../plan/replan-request.ts";
import { isFinished } from "../../plan/task-status.ts";
import { gate } from "../../session/gate.ts";
import { option, textOption } from "../../session/option.ts";
import { proposalGate } from "../../session/proposal-gate.ts";
import { Design } from "../../session/replans.ts";
import { runWorker, type WorkerOutcome } from "../../workers/run-worker.ts";
import { impactOf, livePlan } from "./impact.ts";
import { judgeProposal } from "./judge-proposal.ts";
import { PlanOperationSchema } from "./operation.ts";
import { recordReplan } from "./record-replan.ts";
import { type Conversation, replanBrief } from "./replan-brief.ts";

const Strings = z.array(z.string());
const Questions = z.array(z.object({ question: z.string().min(1), options: Strings })).max(4);

const Reply = z.object({
  reason: z.string().describe("What you propose and why, in a sentence or two for the person"),
  questions: Questions.optional(),
  operations: z.array(PlanOperationSchema).optional(),
  design: z.record(z.string(), z.unknown()).optional(),
});

const State = z.object({
  step: z.enum(["propose", "clarify", "decide"]),
  /** Fixed by the first reply, so that a later run with or without `yes` judges it alike. */
  scope: z.enum(replanScopes).optional(),
  /** Absent until the one round of questions is over. */
  answers: Strings.optional(),
  adjustments: Strings,
  reply: Reply.optional(),
});
const Result = z.union([z.enum(["applied", "cancelled"]), z.object({ dropped: z.string() })]);

/**
 * Has a planner change the session's plan, and asks whether to apply that. Only a person cancels it. If it ends with
 * no change for another reason, `dropped` says why. The changed plan needs a new approval.
 */
export function replan(request: ReplanRequest): Job<"applied" | "cancelled" | { dropped: string }> {
  const { text, task } = request;
  const initial: z.infer<typeof State> = { step: "propose", adjustments: [] };

  return definePhase({
    name: "replan",
    state: State,
    result: Result,
    next(state, { go, done, session }) {
      const { records, options, rules } = session;
      const drop = (reason: Text) => done({ dropped: render(reason, languageOf(records)) });
      const { plan, digest: planned } = need(records, planTable);
      if (task !== undefined && !plan.tasks.some(({ id }) => id === task)) {
        return drop(message("replan-unknown-task", { task }));
      }
      const { step, answers, adjustments, reply } = state;
      // Once every task is done, only a new one can change anything.
      const isNarrow = options.yes && !livePlan(records).tasks.every(({ status }) => isFinished(status));
      const scope = state.scope ?? request.scope ?? (isNarrow ? "tasks_only" : "comprehensive");
      const words = [text, ...adjustments];

      if (step === "propose" || !reply) {
        const mayAsk = !answers && !options.yes;
        return propose(session, { scope, task, words, answers: answers ?? [], mayAsk, previous: reply }).map(
          (proposed) => {
            // A request that stayed would keep every later run from its tasks.
            if ("error" in proposed) return drop(proposed.error.message);
            const { reply } = proposed;
            return go(
              mayAsk && reply.questions?.length
                ? { ...state, step: "clarify", scope, reply }
                : { ...state, step: "decide", scope, reply, answers: answers ?? [] },
            );
          },
        );
      }
      if (step === "clarify") {
        return clarify(reply.questions ?? []).map((answers) =>
          go({ ...state, step: "propose", answers, reply: undefined }),
        );
      }

      // While the question is open, a person may finish a task or edit the plan.
      const outcome = judgeProposal(session, { scope, task }, reply);
      if ("problems" in outcome) return go({ ...state, step: "propose" });
      const { before, changes, warnings } = outcome;
      if (changes.length === 0) return drop(message("replan-empty", { reason: reply.reason, scope }));
      return proposalGate({
        kind: "replan",
        text: message("replan-question"),
        body: message("replan", {
          reason: reply.reason,
          changes,
          warnings,
          ...impactOf(records, before, outcome.plan),
        }),
        subject: [planned, reply, warnings],
        options: ["apply", "adjust", "cancel"],
        unattended: true,
      }).map(({ value, text: adjustment = "", by }) => {
        if (value === "cancel") return done("cancelled");
        if (value === "adjust") return go({ ...state, step: "propose", adjustments: [...adjustments, adjustment] });
        const reason = words.join("\n");
        const revised = { plan: outcome.plan, design: outcome.design, reason, more: outcome.document?.changes };
        const replace = recordReplan(
          { ...revised, scope: task === undefined ? scope : "task", isSeen: "person" in by },
          rules,
        );
        return done("applied", outcome.document?.store(reason, replace) ?? replace);
      });
    },
  })(initial);
}

function propose(session: Session, conversation: Conversation): Job<WorkerOutcome<z.infer<typeof Reply>>> {
  return runWorker({
    role: "plan",
    brief: () => replanBrief(session, conversation),
    output: Reply.extend({ design: (session.workflow?.planDocument?.fields ?? Design.partial()).optional() }),
    check(reply) {
      if (reply.questions?.length) {
        if (conversation.mayAsk) return [];
        if (!reply.operations?.length) return ["No questions can be put now. Take the likeliest meaning."];
      }
      const outcome = judgeProposal(session, conversation, reply);
      return "problems" in outcome ? outcome.problems : [];
    },
  });
}

/** Each question with its answer, as a line for the planner. */
function clarify(questions: z.infer<typeof Questions>): Job<string[]> {
  return all(Object.keys(questions), (index) => {
    const { question, options } = questions[Number(index)] as (typeof questions)[number];
    const offered = options.map((label, place) => ({ id: String(place + 1), label, intent: "go" as const }));
    return gate({
      kind: "clarification",
      text: question,
      options: [...offered, textOption("clarification", "other", "go"), option("clarification", "skip", "go")],
      subject: [question, options],
      yes: "skip",
    }).map(({ value, text }) => {
      const answer = [offered.find(({ id }) => id === value)?.label, text].filter(Boolean).join(". ");
      return `${question}\nAnswer: ${answer || "They leave it to you."}`;
    });
  });
}
