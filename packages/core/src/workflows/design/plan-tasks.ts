import { bullets, codeBlock, paragraphs, section } from "../../base/markdown.ts";
import type { Job } from "../../kernel/job.ts";
import type { Change } from "../../kernel/records.ts";
import { need } from "../../kernel/records.ts";
import type { Session } from "../../kernel/session.ts";
import { languageOf, planTable } from "../../kernel/tables.ts";
import { message, render } from "../../messages/message.ts";
import type { Finding } from "../../plan/findings.ts";
import { type Command, definePlan, type Plan, type Task } from "../../plan/plan.ts";
import { isFinished } from "../../plan/task-status.ts";
import { askPlanner, revisionRequest } from "../../planning/planner.ts";
import { livePlan } from "../../planning/replan/impact.ts";
import { planChecks } from "../../session/checks.ts";
import { revise } from "../../session/revision.ts";
import { taskTable } from "../../session/task-record.ts";
import { criteriaOf, type DesignDocument } from "./design-document.ts";
import { clearanceOf, type DesignRecord, designRecord, needPart, updateDesign } from "./design-record.ts";
import { issueLine, renderDesign } from "./render-design.ts";

export const verifyId = "verify";
const issuesLead = "The design's review was waived with these issues open. Take care where they touch this task:";

type Criterion = ReturnType<typeof criteriaOf>[number];
const criterionLine = ({ id, criterion, command, expected, prints }: Criterion) =>
  `${id}: ${criterion} (\`${command}\`; expected: ${expected}${prints ? `; must print ${JSON.stringify(prints)}` : ""})`;

const isRow = (text: string) => /^V\d+$/.test(text);

/** Has the planner split the design into tasks, or change the plan as the person's `feedback` and the design now say. */
export function planTasks(session: Session, feedback?: string): Job<Plan> {
  const record = designRecord(session.records);
  const { document } = needPart(record, "draft");
  const finished = session.plan
    ? livePlan(session.records).tasks.filter(({ id, status }) => id !== verifyId && isFinished(status))
    : [];

  function check(plan: Plan): string[] {
    const own = plan.tasks.filter(({ id }) => id !== verifyId);
    const isMisplaced = session.plan ? own.length === 0 : own.length < plan.tasks.length;
    return [
      ...(isMisplaced ? [`Code adds the task ${verifyId}. Plan the work before it, under other ids.`] : []),
      ...unknownRows(plan, document),
      ...finished.flatMap(({ id }) => (own.some((task) => task.id === id) ? [] : `Keep the finished task ${id}.`)),
    ];
  }

  function withPast(task: Task): Task {
    const before = session.plan?.tasks.find(({ id }) => id === task.id);
    if (before && finished.some(({ id }) => id === task.id)) return before;
    // The planner was shown the steps and targets, so those are its own.
    const { implementation: _steps, target_files: _targets, ...meta } = before?.meta ?? {};
    return { ...task, meta: { ...meta, ...task.meta } };
  }

  const background = () =>
    paragraphs(
      section("The design to carry out", codeBlock(renderDesign(session.goal, record), "markdown")),
      section(
        "From design to tasks",
        bullets([
          "Follow the design, and reopen none of its decisions. Workers can read it, so a description may point to its sections.",
          "A task is one testable deliverable, of about 30 minutes. Its approach is `tdd`, unless no test can fail first or the design chooses to test otherwise. Its `writes` names the existing tests that it makes wrong: see the Impact Analysis.",
          "In `acceptance`, give the rows of the Verification Strategy that the task must meet by their bare ids, such as `V1`. Code writes them out. Give every row to a task: that task repairs it if it fails in the end.",
          "`complexity` is `complex` for architecture or security, `simple` for the mechanical, and otherwise `standard`.",
          `Add no final check, and no task to run the whole suite. Code ends the plan with the task \`${verifyId}\`, which runs all the design's commands.`,
        ]),
      ),
      session.plan &&
        revisionRequest(
          session,
          paragraphs(
            feedback,
            record.isAhead && "The design has changed since this plan was made. Make the tasks agree with it.",
          ),
        ),
      finished.length > 0 &&
        `These tasks are finished, and must stay as they are: ${finished.map(({ id }) => id).join(", ")}. Only a new task can change their result.`,
    );

  return askPlanner(session, { background, check }).map(({ plan }) =>
    followDesign(session, { ...plan, tasks: plan.tasks.map(withPast) }, record),
  );
}

export function unknownRows({ tasks }: Plan, document: DesignDocument): string[] {
  const known = criteriaOf(document).map(({ id }) => id);
  return tasks
    .flatMap(({ id, acceptance }) => (id === verifyId ? [] : acceptance))
    .filter((text) => isRow(text) && !known.includes(text))
    .map((id) => `The design's verification strategy has no row ${id}.`);
}

/** Writes out the rows that the unfinished tasks cite as the design now has them, and makes the last check anew. */
export function followDesign({ records }: Session, plan: Plan, record: DesignRecord): Plan {
  const criteria = criteriaOf(needPart(record, "draft").document);
  const earlier = records.get(planTable) ? livePlan(records).tasks : [];
  const written = earlier.flatMap(({ acceptance }) => acceptance).filter((text) => /^V\d+: /.test(text));
  // A row that was written out may have moved or have been reworded since. One that is gone is dropped.
  function rowOf(line: string): Criterion | undefined {
    const says = (row: Criterion, text: string) => text.replace(/^V\d+: /, "").startsWith(`${row.criterion} (`);
    const isNew = (row: Criterion) => !written.some((text) => says(row, text));
    return (
      criteria.find((row) => says(row, line)) ?? criteria.find((row) => isNew(row) && line.startsWith(`${row.id}: `))
    );
  }

  function withCriteria(task: Task): Task {
    if (earlier.some(({ id, status }) => id === task.id && isFinished(status))) return task;
    const isCited = (text: string) => isRow(text) || written.includes(text);
    const rows = task.acceptance.filter(isCited).map((text) => (isRow(text) ? text : rowOf(text)?.id));
    const cited = criteria.filter(
      ({ id, command }) => rows.includes(id) || task.verify.some(({ run }) => run === command),
    );
    return {
      ...task,
      acceptance: [...new Set([...cited.map(criterionLine), ...task.acceptance.filter((text) => !isCited(text))])],
    };
  }
  return completePlan({ ...plan, tasks: plan.tasks.filter(({ id }) => id !== verifyId).map(withCriteria) }, record);
}

/** Stores a plan that follows the design as it now stands. If the last check has run, it is due again. */
export function adoptPlan(session: Session, replacePlan: Change): Change {
  return (draft) => {
    const { plannedAt = draft.now, draft: design } = designRecord(draft);
    const baseline = design?.document.baseline;
    if (draft.get(taskTable, verifyId)?.status === "completed")
      draft.put(taskTable, { id: verifyId, status: "pending", attempts: 0, flags: [] }, verifyId);
    replacePlan(draft);
    updateDesign({ plannedAt, isAhead: false })(draft);
    planChecks({ added: baseline ? [{ run: baseline }] : [] })(draft);
    noteWaiver(session)(draft);
  };
}

/** Keeps a waived review among the plan's findings, so that it shows wherever the verdict does. */
export function noteWaiver({ rules }: Session): Change {
  return (draft) => {
    const { plan, read } = need(draft, planTable);
    const { waiver, open = [] } = clearanceOf(designRecord(draft)) ?? {};
    const text = render(message("design-waived-finding", { issues: open.length }), languageOf(draft));
    const finding: Finding = { code: "review-waived", severity: "medium", message: text, tasks: [] };
    const findings = [...read.filter(({ code }) => code !== finding.code), ...(waiver ? [finding] : [])];
    revise({ origin: "planner", plan, rules, findings })(draft);
  };
}

/**
 * Hands each task the design and its open issues, and ends the plan with the check that waits for all the others. A
 * plan that has all this comes back the same, and a check keeps commands that a person had changed.
 */
export function completePlan(plan: Plan, record: DesignRecord): Plan {
  const { path, document } = needPart(record, "draft");
  const { open } = needPart(record, "clearance");
  const criteria = criteriaOf(document);
  const issues = open.length > 0 && `${issuesLead}\n${bullets(open.map(issueLine))}`;
  const artifact = { path, priority: "highest", usage: "The design that this task is a part of" };

  const tasks = plan.tasks
    .filter(({ id }) => id !== verifyId)
    .map((task) => ({
      ...task,
      description: paragraphs(task.description?.split(issuesLead)[0]?.trim(), issues) || undefined,
      dependsOn: task.dependsOn.filter((id) => id !== verifyId),
      artifacts: [artifact, ...task.artifacts.filter((other) => other.path !== path)],
    }));
  const parents = new Set(tasks.map(({ parent }) => parent));
  const old = plan.tasks.find(({ id }) => id === verifyId);
  const commands = old?.verify.length
    ? old.verify
    : [...new Set(criteria.map(({ command }) => command))].map((run) => ({ run }));
  function withOutput(command: Command): Command {
    const lines = criteria.flatMap((row) => (row.command === command.run && row.prints?.split("\n")) || []);
    return lines.length > 0 ? { prints: [...new Set(lines)].join("\n"), ...command } : command;
  }
  const verify = {
    id: verifyId,
    title: "[VERIFY] Run the design's verification commands",
    description: issues || undefined,
    approach: "check" as const,
    dependsOn: tasks.flatMap(({ id }) => (parents.has(id) ? [] : [id])),
    verify: commands.map(withOutput),
    acceptance: criteria.map(criterionLine),
    artifacts: [artifact],
    meta: { complexity: "complex" },
  };
  return definePlan({ ...plan, tasks: [...tasks, verify] });
}
