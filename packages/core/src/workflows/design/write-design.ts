import { z } from "zod";
import { bullets, codeBlock, paragraphs, section } from "../../base/markdown.ts";
import type { Job } from "../../kernel/job.ts";
import type { Change } from "../../kernel/records.ts";
import type { Session } from "../../kernel/session.ts";
import { requireReply } from "../../workers/ask-worker.ts";
import { selfCheck } from "./check-design.ts";
import { DesignDocument } from "./design-document.ts";
import { type DesignRecord, designRecord, interviewAnswers, needPart, updateDesign } from "./design-record.ts";
import { describeExploration } from "./explore.ts";
import { issueLine, renderDesign, textDigest } from "./render-design.ts";

const Reply = z.object({ design: DesignDocument });

/** Asks the planner for the design, or once it has been reviewed, for a better one. The self-checks send it back. */
export function writeDesign({ goal, records }: Session, direction?: string): Job<DesignDocument> {
  const record = designRecord(records);
  return requireReply({
    role: "plan",
    brief: () => designBrief(goal, record, direction),
    output: Reply,
    check: ({ design }) =>
      selfCheck(
        design,
        interviewAnswers(record).map(({ id }) => id),
      ),
  }).map(({ design }) => design);
}

export function storeDraft({ goal, plan }: Session, path: string, document: DesignDocument): Change {
  return (draft) => {
    const record = { ...designRecord(draft), draft: { path, document } };
    const texts = [...record.texts, textDigest(renderDesign(goal, record))];
    updateDesign({ draft: record.draft, texts, ...(plan && { isAhead: true }) })(draft);
  };
}

export const designRules = [
  "`orientation` alone must tell a newcomer what the project is, and what changes.",
  "Compare 2 or 3 `approaches`, and choose one. Design the least that meets the goal: no extra features, speculative abstractions or optional polish.",
  "Leave no decision to a worker. Fix every new file, type, signature and behaviour in `components`, and every failure in `errorHandling`. Record each choice in `decisions`.",
  "In `impact`, list every file that is added or changed, and give each of its consumers a treatment. Search for the existing tests that the change makes wrong, and list those too.",
  "`baseline` is one command that passes today, with no words around it. A program runs it before the work and after each task, beside the project's own tests, linter and type check. Leave it out if there is none.",
  'Each row of `verification`, the most important first, has an observable criterion (never "works correctly" or "same behaviour"), a command and its expected output. A program runs the commands from the project\'s root when all the work is done. Each must end by itself and exit with 0, so test an error through the project\'s own test runner. Use no pipes or redirection, and add no row for the whole suite: the program runs that anyway.',
  "`expected` is for readers. Wherever a criterion is about what its command prints, also give `prints`: the exact text, one piece to a line. The program looks for each piece anywhere in the output, and fails the command if one is absent. Give only text that this design fixes, never a time, a count of tests or a test runner's own wording. Leave it out where the exit code tells all.",
  "Write plain text, not Markdown. Keep it as short as the goal allows. Outside `outOfScope`, use no TODO, TBD, FIXME or placeholder, and no maybe, probably or should work.",
];

function designBrief(goal: string, record: DesignRecord, direction: string | undefined): string {
  const answers = interviewAnswers(record).map(
    ({ id, question, choices, notes }) => `${id}: ${question} ${JSON.stringify({ choices, notes })}`,
  );
  const issues = record.reviews.at(-1)?.issues ?? [];
  return paragraphs(
    "Write the design for the goal below, as data. Read the project as you need to, and change nothing. A separate reviewer checks the design. It is then split into tasks, for workers who see only their task and this design, and can ask nobody.",
    section("Goal", goal),
    describeExploration(needPart(record, "exploration")),
    answers.length > 0
      ? section("The person's answers, which bind the design", bullets(answers))
      : "Nobody was interviewed. Make every choice yourself, from the project's own patterns, and list what you assume.",
    section("What they have asked for since, which overrules the goal and any answer", bullets(record.requests ?? [])),
    section("Rules", bullets(designRules)),
    record.draft &&
      paragraphs(
        section("The design so far", codeBlock(JSON.stringify(record.draft.document), "json")),
        section("What its review found", bullets(issues.map(issueLine))),
        section("How the person wants that fixed", direction),
        "Fix every error, keep whatever they do not concern, and reply with the whole design.",
      ),
  );
}
