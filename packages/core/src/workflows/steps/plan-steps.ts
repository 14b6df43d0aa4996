import { messageOf } from "../../base/errors.ts";
import { bullets, codeBlock, paragraphs, section } from "../../base/markdown.ts";
import { suggestBranch } from "../../execution/landing/branch-name.ts";
import type { Job } from "../../kernel/job.ts";
import type { Change, Reader } from "../../kernel/records.ts";
import type { Session } from "../../kernel/session.ts";
import { planTable } from "../../kernel/tables.ts";
import { isFinished } from "../../plan/task-status.ts";
import { criticalFindings } from "../../planning/planner.ts";
import { fieldGuide } from "../../planning/proposal.ts";
import { livePlan } from "../../planning/replan/impact.ts";
import { beyondListScope, listLimit } from "../../planning/replan/list-scope.ts";
import { type Design, designTable } from "../../session/replans.ts";
import { proposePlan } from "../../session/revision.ts";
import { taskTable } from "../../session/task-record.ts";
import { whyBlocked } from "../../session/task-report.ts";
import { requireReply } from "../../workers/ask-worker.ts";
import { planOfSteps } from "./number-steps.ts";
import { StepsOutline } from "./outline.ts";
import { listProblems } from "./own-list.ts";
import { hasBegun, setPlanAside, stepsRecord, updateSteps } from "./steps-record.ts";
import { readTemplate } from "./template.ts";

/** Asks the planner for a plan, or for what remains of one, and gives the changes that propose it. */
export function planSteps(session: Session): Job<Change[]> {
  const { records, rules } = session;
  // The person's list binds until they themselves ask for a change, or it has been approved.
  const list = records.get(planTable) ? undefined : stepsRecord(records).list;
  const { scope = "comprehensive" } = stepsRecord(records);
  const remaining = () =>
    records.get(planTable) ? livePlan(records).tasks.filter(({ status }) => !isFinished(status)) : [];

  function check({ tasks }: StepsOutline): string[] {
    try {
      const plan = planOfSteps(session, tasks);
      return [
        ...(list ? listProblems(list, tasks) : []),
        ...beyondListScope(scope, remaining(), plan.tasks.slice(plan.tasks.length - tasks.length)),
        ...criticalFindings(plan, rules),
      ];
    } catch (error) {
      return [messageOf(error)];
    }
  }

  const limited = () => paragraphs(brief(session, list), listLimit(scope, remaining()));
  return requireReply({ role: "plan", brief: limited, output: StepsOutline, check }).map((outline) => {
    const steps = outline.tasks.map((step, index) => ({ ...step, title: list?.[index] ?? step.title }));
    return [
      setPlanAside,
      proposePlan(session, planOfSteps(session, steps)),
      suggestBranch(outline.branch ?? ""),
      (draft) => draft.put(designTable, designOfSteps(outline)),
      updateSteps({ outline: { ...outline, tasks: steps }, unanswered: false }),
    ];
  });
}

function designOfSteps({
  context = "",
  approach = "",
  assumptions = [],
  outOfScope = [],
  risks = [],
}: StepsOutline): Design {
  const decisions = [
    ...(approach ? [approach] : []),
    ...assumptions,
    ...outOfScope.map((item) => `Out of scope: ${item}`),
  ];
  return { summary: context, approach, decisions, risks: risks.map(({ risk }) => risk) };
}

const json = (data: unknown) => (data === undefined ? undefined : codeBlock(JSON.stringify(data), "json"));

function brief({ records, goal }: Session, list: string[] | undefined): string {
  const { template, outline, feedback } = stepsRecord(records);
  const { sections, columns = [] } = readTemplate(template);
  const own = sections.flatMap(({ part, heading }) => (part ? [] : heading));
  const ownColumns = columns.flatMap(({ field, label }) => (field ? [] : label));
  return paragraphs(
    "Write a short plan for the goal below, for a person to approve in a chat. Read the project as you need to, and change nothing. Fill in every part of the reply that applies, briefly and in plain text. Plan even if the goal asks you not to.",
    section("Goal", goal),
    list &&
      section(
        "The person's own steps",
        `Give exactly one step for each, in this order, with its words as the \`title\`, untranslated.\n\n${json(list)}`,
      ),
    hasBegun(records) && replanning(records),
    section("Your last proposal", json(outline)),
    feedback.length > 0 &&
      section(
        "What the person wants changed",
        `${bullets(feedback)}\n\nReply with the whole proposal. Keep whatever this does not concern, word for word.`,
      ),
    section(
      "Steps",
      bullets([
        "Use as few as the goal needs. Keep a behaviour's code and tests in one step. Each goes to a fresh worker, who sees only that step, the goal and short reports from the steps just before it.",
        "`title`: the action, in one line. It is kept for good, so name a secret's variable and never its value. `description`: enough for someone who has seen nothing else. `acceptance`: statements that can be checked.",
        "`complexity`: `low` is routine, `medium` touches several places, `high` is architectural.",
        "`group`: steps run in order, except that adjacent steps with the same letter (A, B...) run together. Give one only to steps that need nothing from each other and write different files. Use a letter for one run of steps only.",
        "`writes`: every file, folder or glob that it will add, change or delete, tests included, relative to the project. Any other change is refused.",
        ...fieldGuide,
      ]),
    ),
    template &&
      section(
        "The project's template for plans",
        paragraphs(
          "Follow its guidance on what to say. A program lays the plan out.",
          own.length > 0 && `Give \`sections\` for these headings, copied exactly: ${JSON.stringify(own)}.`,
          ownColumns.length > 0 &&
            `Give each step \`cells\` of a few words for these columns, copied exactly: ${JSON.stringify(ownColumns)}.`,
          codeBlock(template, "markdown"),
        ),
      ),
  );
}

function replanning(records: Reader): string {
  const steps = livePlan(records).tasks.map(
    ({ id, status, title, description, acceptance, writes, configures, verify, approach, meta }) => {
      const summary = records.get(taskTable, id)?.summary;
      const found = whyBlocked(records, { id, status });
      const { complexity, group, cells } = meta;
      return {
        number: id,
        status,
        title,
        description,
        acceptance,
        writes,
        configures,
        verify,
        approach,
        complexity,
        group,
        cells,
        summary,
        found,
      };
    },
  );
  return section(
    "This is a replan",
    paragraphs(
      "Work on the steps below has stopped. A blocked step's `found` says what went wrong. Finished work may be on another branch, so trust `status` and `summary` over the files that you see.",
      json(steps),
      "Give every step that remains to be done, and none that is completed or skipped. Copy a step's `title` exactly to keep it, with any other fields changed. A step that you leave out is dropped, and a new title is a new step. Explain in `reason`.",
    ),
  );
}
