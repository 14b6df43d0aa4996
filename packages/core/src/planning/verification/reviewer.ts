import { z } from "zod";
import { bullets, codeBlock, paragraphs, section } from "../../base/markdown.ts";
import { anyCase, Strings, Words } from "../../base/schemas.ts";
import { didYouMean, quote } from "../../base/suggest.ts";
import type { Job } from "../../kernel/job.ts";
import { need } from "../../kernel/records.ts";
import type { Session } from "../../kernel/session.ts";
import { planTable } from "../../kernel/tables.ts";
import { severities } from "../../plan/findings.ts";
import { designTable, laterRequests } from "../../session/replans.ts";
import { checkedFindings } from "../../session/revision.ts";
import { askWorker } from "../../workers/ask-worker.ts";
import { conflictsTable } from "../conflict.ts";
import { brainstormTable, contextTable } from "../context.ts";
import { livePlan } from "../replan/impact.ts";
import { inspectPlan } from "./code-findings.ts";
import { type Dimension, dimensionNames, dimensions } from "./verification.ts";

const PlanReview = z.object({
  requirements: z.array(z.object({ requirement: Words, tasks: z.array(z.string()) })).optional(),
  findings: z.array(
    z.object({
      dimension: z.enum(dimensions),
      severity: anyCase(z.enum(severities)),
      summary: Words.describe("What is wrong, and your evidence"),
      tasks: Strings.describe("The ids of the tasks to change. None if it is about the whole plan"),
      files: Strings.describe("Files that show it"),
      recommendation: z.string().optional().describe("The change to the plan that would fix it"),
    }),
  ),
});
export type PlanReview = z.infer<typeof PlanReview>;

/** Asks a read-only worker for what code cannot decide. `folder` is where the session's documents lie. */
export function askReviewer(session: Session, folder: string): Job<PlanReview | undefined> {
  return askWorker({
    role: "verify",
    brief: () => reviewerBrief(session, folder),
    output: PlanReview,
    needsFolder: Boolean(session.records.get(brainstormTable)?.length),
    check({ findings, requirements = [] }) {
      const known = new Set(session.plan?.tasks.map(({ id }) => id));
      const named = new Set([...findings, ...requirements].flatMap(({ tasks = [] }) => tasks));
      return [...named]
        .filter((id) => !known.has(id))
        .map((id) => `The plan has no task ${quote(id)}.${didYouMean(id, known, " Use the plan's ids.")}`);
    },
  });
}

const lookFor: Record<Dimension, string> = {
  A: "the plan does something other than, or well beyond, what the goal asks",
  B: "a task serves no requirement, or a stated need for speed, security or the like is not met",
  C: "tasks disagree on a name, an interface, the data model or the architecture",
  D: "a task needs the result of another that it does not wait for, even indirectly",
  E: "priorities, success criteria or risk handling differ from the brainstorm, if there is one",
  F: "a task is too vague to do or to judge, its `writes` miss a file that it must change, or its command cannot work here",
  G: "two tasks do the same work",
  H: "a task cannot be done as described, or is far too large for one worker",
  I: "a constraint of the goal, the survey or the project's instructions is broken",
  J: "the plan contradicts the survey or a recorded decision, or takes in work that was deferred. A conflict whose `decision` is `skipped` binds nothing",
};

function reviewerBrief(session: Session, folder: string): string {
  const { goal, records } = session;
  const revision = need(records, planTable);
  const data = (value: unknown) => value !== undefined && codeBlock(JSON.stringify(value), "json");
  const { tasks } = livePlan(records);
  const found = [...checkedFindings(revision), ...inspectPlan(session)].slice(0, 50);
  return paragraphs(
    "Review the plan below before it runs. Read the project to check what the plan assumes, and change nothing.",
    section("Goal", goal),
    section(
      "What the person has asked for since, which adds to the goal and overrules it",
      bullets(laterRequests(records)),
    ),
    section("The plan", data(tasks)),
    section("The design, whose decisions bind the plan", data(session.workflow?.planDocument?.data(session))),
    section("What its planner said", data(records.get(designTable))),
    section("What a survey of the project found", data(records.get(contextTable))),
    section("Conflicts with existing code, and the decision on each", data(records.get(conflictsTable))),
    section("The brainstorm's files", bullets((records.get(brainstormTable) ?? []).map((path) => `${folder}/${path}`))),
    section(
      "How the plan will run",
      "Each task goes to capable workers who can read the whole project, including the work of the tasks that it depends on. They settle ordinary details themselves, and may change only the task's `writes` (any file, if it has none). A program runs its `verify`, and an auditor checks its `acceptance`. Tasks that write the same files take turns. A subtask inherits from its `parent`. Completed and skipped tasks are history: do not criticise them.",
    ),
    section("Already reported, so do not repeat", bullets(found.map(({ message }) => message))),
    section(
      "`requirements`",
      "List each thing that the goal or the brainstorm explicitly asks to have built or changed, with the ids of the tasks that deliver it, finished ones included. One with no task blocks the plan, and needs no finding of yours. So leave out constraints, deferred work, what the project already does, and your own ideas.",
    ),
    section(
      "`findings`, by dimension",
      bullets(dimensions.map((dimension) => `${dimension}, ${dimensionNames[dimension]}: ${lookFor[dimension]}.`)),
    ),
    section(
      "Severity",
      paragraphs(
        bullets([
          "`critical`: the plan contradicts the goal, a stated constraint or a role analysis of the brainstorm. Nobody can then run it.",
          "`high`: a task will fail or give the wrong result, a stated need or known risk is not handled, or a recorded decision or priority is contradicted.",
          "`medium`: a defect that you can point to and that will probably cost rework, such as two names for one interface.",
          "`low`: anything else, including improvements, further tests, wording and doubts that you have not confirmed.",
        ]),
        "Anything above `low` stops the work until a person looks. Most plans are sound, and for those the right `findings` are none, or only `low` ones. A short plan for a small goal is no defect.",
      ),
    ),
  );
}
