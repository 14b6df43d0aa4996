import { z } from "zod";
import { digest } from "../../base/digest.ts";
import { bullets, codeBlock, paragraphs, section } from "../../base/markdown.ts";
import type { Fields } from "../../base/parsed-file.ts";
import type { Job } from "../../kernel/job.ts";
import type { PlanDocument } from "../../kernel/plan-document.ts";
import type { Change } from "../../kernel/records.ts";
import type { Session } from "../../kernel/session.ts";
import { languageOf } from "../../kernel/tables.ts";
import { message } from "../../messages/message.ts";
import { diffDesigns } from "../../plan/diff-plans.ts";
import type { Plan } from "../../plan/plan.ts";
import { livePlan } from "../../planning/replan/impact.ts";
import { notify } from "../../session/notice.ts";
import { requireReply } from "../../workers/ask-worker.ts";
import { selfCheck } from "./check-design.ts";
import { DesignDocument } from "./design-document.ts";
import { designRecord, interviewAnswers, needPart, updateDesign } from "./design-record.ts";
import { adoptPlan, followDesign, unknownRows, verifyId } from "./plan-tasks.ts";
import { renderDesign, textDigest } from "./render-design.ts";
import { designRules, storeDraft } from "./write-design.ts";

const Changes = DesignDocument.partial();

const changeRule =
  "Give in `design` each field that the change makes untrue or incomplete, whole, and leave out the others. Look at every one: a choice is often stated in `chosen`, `decisions`, `components`, `impact`, `inScope` and `verification` alike. A decision that overrules an interview answer has no `answer`.";

/** The design with these fields replaced, what that changes, and the self-checks that it then fails. */
function changed({ records }: Session, fields: Fields = {}) {
  const record = designRecord(records);
  const before = needPart(record, "draft").document;
  const given = Object.entries(Changes.parse(fields)).filter(([, value]) => value !== undefined);
  const proposed: DesignDocument = { ...before, ...Object.fromEntries(given) };
  const changes = diffDesigns(before, proposed, languageOf(records));
  if (changes.length === 0) return { document: before, changes, problems: [] };
  const answers = interviewAnswers(record).map(({ id }) => id);
  return { document: proposed, changes, problems: selfCheck(proposed, answers) };
}

/** Makes a changed design the session's. It needs a review of its own, with a whole budget. */
function storeRevision(session: Session, document: DesignDocument, request: string): Change {
  return (draft) => {
    const record = designRecord(draft);
    // A hand edit that was waived lacks this change, so it is asked about again.
    const texts = [textDigest(renderDesign(session.goal, record))];
    updateDesign({ texts, reviews: [], requests: [...(record.requests ?? []), request] })(draft);
    storeDraft(session, needPart(record, "draft").path, document)(draft);
  };
}

/** Has the planner bring the design in line with what a person wants of the plan. Gives no change if it already is. */
export function adjustDesign(session: Session, feedback: string): Job<Change[]> {
  const record = designRecord(session.records);
  const json = (data: unknown) => codeBlock(JSON.stringify(data), "json");
  const brief = () =>
    paragraphs(
      "A person has read the plan that was made from the design below, and wants it changed. Change the design first, so that it will not contradict the new tasks, which another planner then writes. Read the project as you need to, and change no file.",
      section("Goal", session.goal),
      section("What the person wants", feedback),
      section("What they asked for earlier", bullets(record.requests ?? [])),
      section("The design", json(needPart(record, "draft").document)),
      section(
        "The plan's tasks",
        bullets(livePlan(session.records).tasks.map(({ id, title, status }) => `${id} (${status}): ${title}`)),
      ),
      section(
        "What to reply",
        paragraphs(
          changeRule,
          "If the wish concerns only how the work is split, ordered or named as tasks, leave `design` out.",
        ),
      ),
      section("Rules for a design", bullets(designRules)),
    );
  return requireReply({
    role: "plan",
    brief,
    output: z.object({ design: Changes.optional() }),
    check: ({ design }) => changed(session, design).problems,
  }).map(({ design }) => {
    const { document, changes } = changed(session, design);
    return changes.length > 0
      ? [storeRevision(session, document, feedback), notify(message("replanned", { changes }))]
      : [];
  });
}

/** How a replan changes the design together with the tasks. */
export const designAsPlanDocument: PlanDocument = {
  fields: Changes,
  data: ({ records }) => designRecord(records).draft?.document,
  rules: [
    `Workers follow the design, so in every scope it must say what the tasks will do. ${changeRule} Leave it out only if the change concerns just how the work is split, ordered or named.`,
    "In a task's `acceptance`, give rows of `verification` by their bare ids, `V1` for the first, as they are numbered after your change. Code writes them out. Give each new row to a task.",
    `Code writes the task \`${verifyId}\` from \`verification\`, and runs it again last. Give no operation for it.`,
    ...designRules,
  ],
  revise(session, { plan, fields }) {
    const record = designRecord(session.records);
    // A plan that was handed in may be replanned before there is a design for it.
    if (!record.clearance) return { plan, changes: [], store: (_, replacePlan) => replacePlan };
    const { document, changes, problems } = changed(session, fields);
    const revised = { ...record, draft: { ...needPart(record, "draft"), document } };
    const commandsOf = (each: Plan | undefined) => digest([each?.tasks.find(({ id }) => id === verifyId)?.verify]);
    const all = [
      ...problems,
      ...unknownRows(plan, document),
      ...(changes.length === 0 && commandsOf(plan) !== commandsOf(session.plan)
        ? [`Code writes the task ${verifyId}. To change its commands, change \`verification\` in the design.`]
        : []),
    ];
    if (all.length > 0) return { problems: all };
    return {
      plan: followDesign(session, plan, revised),
      changes,
      store: (request, replacePlan) => (draft) => {
        if (changes.length > 0) storeRevision(session, document, request)(draft);
        adoptPlan(session, replacePlan)(draft);
      },
    };
  },
};
