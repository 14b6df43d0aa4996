import { z } from "zod";
import { bullets, codeBlock, paragraphs, section } from "../../base/markdown.ts";
import { Words } from "../../base/schemas.ts";
import type { Assignment } from "../../workers/run-worker.ts";
import type { InterviewRequest, InterviewRound, ProjectFinding } from "./interview-record.ts";

export const ProposedQuestion = z.object({
  topic: Words,
  finding: z.string().optional().describe("The id of the finding that the question rests on"),
  question: Words,
  options: z.array(z.object({ label: Words, tradeOff: Words, recommended: z.boolean().optional() })),
});
export type ProposedQuestion = z.infer<typeof ProposedQuestion>;

const ProposedRound = z.object({ questions: z.array(ProposedQuestion) });

export type Agenda = InterviewRequest["rounds"][number];
export const AgendaSchema = z.object({
  category: z.string(),
  topics: z.array(z.object({ name: z.string(), multiple: z.boolean().optional(), required: z.boolean().optional() })),
}) satisfies z.ZodType<Agenda>;

/** What the interviewer is asked for the round that follows `earlier`, and what sends its reply back. */
export function roundAssignment(
  goal: string,
  request: InterviewRequest,
  agenda: Agenda,
  earlier: InterviewRound[],
): Assignment<z.infer<typeof ProposedRound>> {
  const { findings, questions } = request;
  const exchanges = earlier.flatMap((round) => round.exchanges);
  const count = questions.least === questions.most ? `${questions.least}` : `${questions.least} to ${questions.most}`;

  const brief = () =>
    paragraphs(
      "Write the next round of questions for the person whose goal is below, so that the work can be planned on their decisions. You may read the project. Change nothing, and never answer for them. Put the questions in your reply, not in a tool: code will ask them.",
      section("Goal", goal),
      section("Background", request.background()),
      section(
        "Their answers so far",
        bullets(exchanges.map(({ question, choices, notes }) => `${question} ${JSON.stringify({ choices, notes })}`)),
      ),
      section(
        "This round",
        codeBlock(JSON.stringify({ round: earlier.length + 1, ...agenda, questions, findings }), "json"),
      ),
      section(
        "Rules",
        bullets([
          `Ask ${count} questions, each about one decision. They are shown together, so none may depend on another's answer.`,
          "`topic` is the name of one of this round's topics. Keep their order. Pass over one that is already clear, unless it is `required`, and ask twice on one that needs it. Where a topic has `multiple`, the person may choose several options.",
          "Follow up on the answers so far, and raise what they overlook. Never repeat a question, or ask what the code can tell you.",
          findings.length > 0
            ? "`finding` is the id of one of the findings. The `question` states that fact in a few words, naming its file, and then asks for the choice that follows from it."
            : "There are no findings, so leave `finding` out, and word each question for this goal and this project.",
          "Give 2 or 3 `options`, each with a short `label` and a `tradeOff`: what it gains and what it costs, in terms of real files or conventions. Add no Other: code does.",
          "Exactly one option is `recommended`, normally the one that follows the project's existing pattern. Do not say so in its label.",
        ]),
      ),
    );

  function problemsOf({ topic, finding: id, question, options }: ProposedQuestion, before: string[]): string[] {
    const topics = agenda.topics.map(({ name }) => name);
    const finding = findings.find((known) => known.id === id);
    return [
      topics.length > 0 && !topics.includes(topic) && `its topic must be one of: ${topics.join(", ")}`,
      findings.length > 0 &&
        !finding &&
        `it must cite one of the findings: ${findings.map((known) => known.id).join(", ")}`,
      finding && !namesFinding(question, finding) && `it names nothing from ${id}. Name ${finding.file} in it`,
      before.map(lettersOf).includes(lettersOf(question)) && "it has been asked already",
      (options.length < 2 || options.length > 3) && `it needs 2 or 3 options, not ${options.length}`,
      new Set(options.map(({ label }) => label.toLowerCase())).size < options.length && "two options have one label",
      options.filter(({ recommended }) => recommended).length !== 1 && "exactly one option must be recommended",
    ].filter((problem) => typeof problem === "string");
  }

  return {
    role: "interview",
    brief,
    output: ProposedRound,
    check({ questions: proposed }) {
      const miscounted = proposed.length < questions.least || proposed.length > questions.most;
      const passedOver = agenda.topics.filter(
        ({ name, required }) => required && !proposed.some(({ topic }) => topic === name),
      );
      return [
        ...passedOver.map(({ name }) => `The topic ${name} is required, and no question has it`),
        ...(miscounted ? [`Ask ${count} questions, not ${proposed.length}`] : []),
        ...proposed.flatMap((each, index) => {
          const before = [...exchanges, ...proposed.slice(0, index)].map(({ question }) => question);
          return problemsOf(each, before).map((problem) => `Question ${index + 1}: ${problem}`);
        }),
      ];
    },
  };
}

const lettersOf = (text: string): string => text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");

/** Whether a question names the finding's file, or a word of its fact that is spelled like code. Plain words prove nothing. */
function namesFinding(question: string, { file, fact }: ProjectFinding): boolean {
  const quoted = [...fact.matchAll(/`([^`]{3,})`/g)].map(([, name = ""]) => name);
  const identifiers = (fact.match(/\w+(?:[./]\w+)*/g) ?? []).filter((word) => /[a-z][A-Z]|\w\w[_./]\w\w/.test(word));
  const names = [file.split("/").findLast(Boolean) ?? file, ...quoted, ...identifiers];
  return names.some((name) => question.toLowerCase().includes(name.toLowerCase()));
}
