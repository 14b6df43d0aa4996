import { bullets, codeBlock, paragraphs, section } from "../../base/markdown.ts";
import type { Job } from "../../kernel/job.ts";
import type { Session } from "../../kernel/session.ts";
import { type Command, definePlan, type Plan, type Task } from "../../plan/plan.ts";
import { askPlanner, revisionRequest } from "../../planning/planner.ts";
import { criteriaOf } from "./design-document.ts";
import { type DesignRecord, designRecord, needPart } from "./design-record.ts";
import { issueLine, renderDesign } from "./render-design.ts";

export const verifyId = "verify";
const issuesLead = "The design's review was waived with these issues open. Take care where they touch this task:";

type Criterion = ReturnType<typeof criteriaOf>[number];
const criterionLine = ({ id, criterion, command, expected, prints }: Criterion) =>
  `${id}: ${criterion} (\`${command}\`; expected: ${expected}${prints ? `; must print ${JSON.stringify(prints)}` : ""})`;

/** Has the planner split the design into tasks, or change them as the person's `feedback` says. */
export function planTasks(session: Session, feedback?: string): Job<Plan> {
  const record = designRecord(session.records);
  const criteria = criteriaOf(needPart(record, "draft").document);

  function check({ tasks }: Plan): string[] {
    const own = tasks.filter(({ id }) => id !== verifyId);
    const unknown = own
      .flatMap(({ acceptance }) => acceptance)
      .filter((text) => /^V\d+$/.test(text) && !criteria.some(({ id }) => id === text));
    const isMisplaced = feedback === undefined ? own.length < tasks.length : own.length === 0;
    return [
      ...(isMisplaced ? [`Code adds the task ${verifyId}. Plan the work before it, under other ids.`] : []),
      ...unknown.map((id) => `The design's verification strategy has no row ${id}.`),
    ];
  }

  function withCriteria(task: Task): Task {
    const cited = criteria.filter(
      ({ id, command }) => task.acceptance.includes(id) || task.verify.some(({ run }) => run === command),
    );
    const own = task.acceptance.filter((text) => !/^V\d+$/.test(text));
    const before = session.plan?.tasks.find(({ id }) => id === task.id);
    const acceptance = [...new Set([...cited.map(criterionLine), ...own])];
    return { ...task, acceptance, meta: { ...before?.meta, ...task.meta } };
  }

  const background = () =>
    paragraphs(
      section("The design to carry out", codeBlock(renderDesign(session.goal, record), "markdown")),
      section(
        "From design to tasks",
        bullets([
          "Follow the design, and reopen none of its decisions. Workers can read it, so a description may point to its sections.",
          "A task is one testable deliverable, of about 30 minutes. Its approach is `tdd` unless no test can fail first. Its `writes` names the existing tests that it makes wrong: see the Impact Analysis.",
          "In `acceptance`, give the rows of the Verification Strategy that the task must meet by their bare ids, such as `V1`. Code writes them out. Give every row to a task: that task repairs it if it fails in the end.",
          "`complexity` is `complex` for architecture or security, `simple` for the mechanical, and otherwise `standard`.",
          `Add no final check, and no task to run the whole suite. Code ends the plan with the task \`${verifyId}\`, which runs all the design's commands.`,
        ]),
      ),
      feedback !== undefined && revisionRequest(session, feedback),
    );

  return askPlanner(session, { background, check }).map(({ plan }) =>
    completePlan({ ...plan, tasks: plan.tasks.map(withCriteria) }, record),
  );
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
