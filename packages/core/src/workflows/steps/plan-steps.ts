import { isPlangateError } from "../../base/errors.ts";
import { markdown } from "../../base/markdown.ts";
import type { Job } from "../../kernel/job.ts";
import type { Change } from "../../kernel/records.ts";
import type { Session } from "../../kernel/session.ts";
import { checkPlan } from "../../plan/graph/check-plan.ts";
import { plannedTask } from "../../planning/proposal.ts";
import { scopeLimit } from "../../planning/replan/list-scope.ts";
import type { Design } from "../../session/replans.ts";
import { proposePlan } from "../../session/revision.ts";
import { tasksOf } from "../../session/task-report.ts";
import { requireReply } from "../../workers/ask-worker.ts";
import { planOfSteps } from "./number-steps.ts";
import { StepsOutline } from "./outline.ts";
import { changeProblems, isSameAction, listProblems, quotedList } from "./own-list.ts";
import { hasBegun, isStuck, remainingSteps, setPlanAside, stepsRecord, updateSteps } from "./steps-record.ts";
import { readTemplate } from "./template.ts";

const { bullets, codeBlock, paragraphs, section } = markdown;

/** Asks the planner for a plan, or for what remains of one, and gives the changes that propose it. */
export function planSteps(session: Session): Job<Change[]> {
  const notes = stepsRecord(session);
  // The person's list binds until it has been approved. Their feedback may change the items that it concerns.
  const list = hasBegun(session) ? undefined : notes.list;
  const limit = scopeLimit(notes.scopes ?? [], remainingSteps(session));

  function check(outline: StepsOutline): string[] {
    const { tasks } = outline;
    try {
      const plan = planOfSteps(session, tasks);
      const { findings } = checkPlan(plan, { rules: session.rules });
      return [
        ...(!list ? [] : session.plan ? changeProblems(list, outline, notes.feedback) : listProblems(list, tasks)),
        ...limit.check(plan.tasks.slice(plan.tasks.length - tasks.length)),
        ...findings.flatMap(({ severity, message }) => (severity === "critical" ? message : [])),
      ];
    } catch (error) {
      if (isPlangateError(error)) return [error.message];
      throw error;
    }
  }

  const limited = () => paragraphs(brief(session, list), limit.rule);
  return requireReply({ role: "plan", brief: limited, output: StepsOutline, check }).map((outline) => {
    const steps = outline.tasks.map((step) => ({
      ...step,
      title: list?.find((item) => isSameAction(item, step.title)) ?? step.title,
    }));
    const own = list ? steps.map(({ title }) => title) : session.plan ? undefined : quotedList(session.goal, steps);
    return [
      ...setPlanAside(session),
      proposePlan(session, planOfSteps(session, steps), { design: designOfSteps(outline), branch: outline.branch }),
      updateSteps({ list: own, outline: { ...outline, tasks: steps }, unanswered: false }),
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

function brief(session: Session, list: string[] | undefined): string {
  const { template, outline, feedback } = stepsRecord(session);
  const { sections, columns = [] } = readTemplate(template);
  const own = sections.flatMap(({ part, heading }) => (part ? [] : heading));
  const ownColumns = columns.flatMap(({ field, label }) => (field ? [] : label));
  return paragraphs(
    "Write a short plan for the goal below, for a person to approve in a chat. Read the project as you need to, and change nothing. Fill in every part of the reply that applies, briefly and in plain text. Plan even if the goal asks you not to.",
    section("Goal", session.goal),
    list &&
      section(
        "The person's own steps",
        paragraphs(
          "Give exactly one step for each, in this order, with its words as the `title`, untranslated.",
          json(list),
          session.plan &&
            "Add, drop, move or reword one only where the person asks for that below, and then copy their words exactly into `listChange`.",
        ),
      ),
    !list &&
      !session.plan &&
      "If the goal lists separate things to do, those are the steps: give one for each, in its order, with the goal's own words as the `title`.",
    hasBegun(session) && replanning(session),
    section("Your last proposal", json(outline)),
    feedback.length > 0 &&
      section(
        "What the person wants changed",
        `${bullets(feedback)}\n\nReply with the whole proposal. Keep whatever this does not concern, word for word.`,
      ),
    section(
      "Steps",
      bullets([
        `${list ? "" : "Use as few as the goal needs. Keep a behaviour's code and tests in one step. "}Each step goes to a fresh worker, who sees only that step, the goal and short reports from the steps just before it.`,
        "`title`: the action, in one line. It is kept for good, so name a secret's variable and never its value. `description`: enough for someone who has seen nothing else. `acceptance`: statements that can be checked.",
        "`complexity`: `low` is routine, `medium` touches several places, `high` is architectural.",
        "`group`: steps run in order, except that adjacent steps with the same letter (A, B...) run together. Give one only to steps that need nothing from each other and write different files. Use a letter for one run of steps only.",
        "`writes`: every file, folder or glob that it will add, change or delete, tests included, relative to the project. Any other change is refused.",
        ...plannedTask.guide,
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

function replanning(session: Session): string {
  const steps = tasksOf(session).map((step) => {
    const { id, status, title, description, acceptance, writes, configures, verify, approach, summary } = step;
    const { complexity, group, cells } = step.meta;
    return {
      ...{ number: id, status, title, description, acceptance, writes, configures, verify, approach },
      ...{ complexity, group, cells, summary, found: isStuck(step) ? step.reason : undefined },
    };
  });
  return section(
    "This is a replan",
    paragraphs(
      "Work on the steps below has stopped. A blocked step's `found` says what went wrong. Your folder holds the work that has landed, and nothing of an unfinished step's.",
      json(steps),
      "Give every step that remains to be done, and none that is completed or skipped. Copy a step's `title` exactly to keep it, with any other fields changed. A step that you leave out is dropped, and a new title is a new step. Explain in `reason`.",
    ),
  );
}
