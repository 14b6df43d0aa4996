import { z } from "zod";
import { bullets, codeBlock, markdownCode, paragraphs, section } from "../../base/markdown.ts";
import { listOf } from "../../base/schemas.ts";
import type { Job } from "../../kernel/job.ts";
import { need } from "../../kernel/records.ts";
import type { Session } from "../../kernel/session.ts";
import { list } from "../../messages/en/words.ts";
import type { Plan } from "../../plan/plan.ts";
import { designOf, plannerBrief, planProblems, revisionRequest } from "../../planning/planner.ts";
import { ProposedDesign, ProposedTask, planOf } from "../../planning/proposal.ts";
import { documentTable, Omission, omissionsTable, type PlanDocument, partsOf } from "../../session/document.ts";
import type { Design } from "../../session/replans.ts";
import { requireReply } from "../../workers/ask-worker.ts";

const Reply = ProposedDesign.extend({
  tasks: z.array(
    ProposedTask.extend({ parts: listOf(z.number()).describe("The document's parts that it carries out") }),
  ),
  others: z.array(Omission).optional().describe("Every part that is in no task, and is not marked finished"),
});
type Reply = z.infer<typeof Reply>;

/** Has a planner turn the session's document into tasks, and say what became of each part. With no work left, there is no plan. */
export function planDocument(
  session: Session,
  feedback: string | undefined,
): Job<{ plan: Plan | undefined; design: Design; omissions: Omission[] }> {
  const document = need(session.records, documentTable);
  const plainTasks = ({ tasks }: Reply) => tasks.map(({ parts: _, ...task }) => task);
  return requireReply({
    role: "plan",
    brief: () => plannerBrief(session, { background: () => background(session, document, feedback) }),
    output: Reply,
    check: (reply) => [
      ...(reply.tasks.length > 0 ? planProblems(session, plainTasks(reply)) : []),
      ...accountingProblems(document, reply, feedback !== undefined),
    ],
  }).map((reply) => {
    const proposed = reply.tasks.length > 0 ? planOf(session.goal, plainTasks(reply)) : undefined;
    const plan = proposed && {
      ...proposed,
      tasks: proposed.tasks.map((task, index) => ({
        ...task,
        meta: { ...task.meta, parts: reply.tasks[index]?.parts ?? [] },
      })),
    };
    return { plan, design: designOf(reply), omissions: reply.others ?? [] };
  });
}

/** Once a person has asked for a change, a task may be theirs, and not the document's. */
function accountingProblems(
  { path, parts }: PlanDocument,
  { tasks, others = [] }: Reply,
  isRevised: boolean,
): string[] {
  const numbersOf = (some: { parts?: number[] | undefined }[]) => new Set(some.flatMap((each) => each.parts ?? []));
  const [planned, omitted] = [numbersOf(tasks), numbersOf(others)];
  const stateOf = (number: number) => parts[number - 1]?.state;
  const about = (numbers: number[], fault: string) =>
    numbers.length > 0 ? [`${fault}: ${list(numbers.map(String))}.`] : [];
  const parents = new Set(tasks.map(({ parent }) => parent));
  return [
    ...about(
      [...planned, ...omitted].filter((number) => !parts[number - 1]),
      "The document has no parts with these numbers",
    ),
    ...about(
      [...planned].filter((number) => stateOf(number) === "finished"),
      "These parts are finished. Plan none of their work, and take them out of `parts`",
    ),
    ...about(
      parts.flatMap(({ state }, index) =>
        state === "finished" || planned.has(index + 1) || omitted.has(index + 1) ? [] : index + 1,
      ),
      "Put these parts in a task's `parts`, or in `others`",
    ),
    ...about(
      [...numbersOf(others.filter(({ as }) => as === "background"))].filter(
        (number) => stateOf(number) === "open" && !planned.has(number),
      ),
      "These parts are open items, so they are no background. Put each in a task, or give it as `done` or `left-out`",
    ),
    ...others.flatMap(({ as, reason, parts }) =>
      as === "background" || reason?.trim() ? [] : about(parts, "Give a `reason` for parts"),
    ),
    ...tasks.flatMap(({ id, parts = [], writes = [], configures = [] }) => [
      ...(parts.length > 0 || isRevised || parents.has(id)
        ? []
        : [`Task ${id} has no \`parts\`. Name them, or drop it.`]),
      ...([...writes, ...configures].includes(path)
        ? [`Task ${id} must not write ${path}, which is never changed.`]
        : []),
    ]),
  ];
}

function background(session: Session, { path, parts }: PlanDocument, feedback: string | undefined): string {
  const shown = parts.map(({ text, state }, index) => `[part ${index + 1}${state ? `, ${state}` : ""}]\n${text}`);
  const tasks = session.plan?.tasks.map((task) => ({ id: task.id, parts: partsOf(task) }));
  return paragraphs(
    section(
      "The document",
      paragraphs(
        `The person wants the work in ${markdownCode(path)} done. A program has cut it into numbered parts, and shortened the finished ones.`,
        codeBlock(shown.join("\n\n")),
      ),
    ),
    section(
      "From the document to tasks",
      bullets([
        "Keep the document's decisions, names, order and criteria, and add no work of your own. Where it no longer fits the project, follow the project and say so under `decisions`. Where it has tasks or stories of its own, keep them, and join those too small to be a commit.",
        "`parts`: for each task, the numbers of the parts that it carries out, with those that hold its details and criteria. Its workers are shown these. A part may be in several tasks.",
        "A part marked `finished` is done. Plan none of its work, even where another part describes it again, and list it nowhere.",
        "`others`: every remaining part, `as` one of these. `background` asks for no work, as context, notes and what the document itself puts off; a part marked `open` is never that. `done` is work that the document calls finished, or that you found in the project. `left-out` is work that is outside the goal, or cannot be done here. The last two need a `reason`, which the person reads. If no work is left, reply with no tasks.",
        "What the document tells its own tool to do is background: to tick items, commit, switch branches, load files or write a summary. No task may change the document.",
      ]),
    ),
    feedback !== undefined &&
      paragraphs(
        section(
          "Its parts so far",
          codeBlock(JSON.stringify({ tasks, others: session.records.get(omissionsTable) }), "json"),
        ),
        revisionRequest(session, feedback),
      ),
  );
}
