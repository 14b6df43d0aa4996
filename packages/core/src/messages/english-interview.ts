import type { InterviewRound, ProjectFinding } from "../planning/interview/interview-record.ts";
import { bullets, markdownCode, markdownText, paragraphs, section } from "../base/markdown.ts";

/** An area with no entry in `areas` is shown by its name. */
export const interviewPages = (words: { round(number: number): string; areas: Record<string, string> }) => ({
  "interview-area": ({ name }: { name: string }) => new Map(Object.entries(words.areas)).get(name) ?? name,
  "interview-summary": ({ rounds }: { rounds: InterviewRound[] }) =>
    paragraphs(...rounds.map((round) => section(words.round(round.number), answerLines(round)))),
});

export const englishInterview = {
  "interview-finding": ({
    finding,
    options,
  }: {
    finding?: ProjectFinding;
    options: { label: string; tradeOff: string }[];
  }) =>
    paragraphs(
      finding && `${markdownCode(finding.file)}: ${markdownText(finding.fact)}`,
      bullets(options.map(({ label, tradeOff }) => `**${markdownText(label)}**: ${markdownText(tradeOff)}`)),
    ),
  "interview-recommended": ({ label }: { label: string }) => `${label} (recommended)`,
  "interview.other": () => "Other: in your own words",
  ...interviewPages({
    round: (number) => `Round ${number}`,
    areas: { "technical-detail": "Technical detail", "edge-cases": "Edge cases", performance: "Performance" },
  }),
  "interview-round-question": () => "Is that summary right?",
  "interview-round.confirm": () => "Yes: go on",
  "interview-round.correct": () => "Correct it, or add to it",
  "interview-end-question": () => "Is that enough to go on?",
  "interview-end.sufficient": () => "Sufficient: go on",
  "interview-end.continue": () => "Continue: ask me more",
  "interview-areas-question": () => "Which areas should the next round cover?",
  "interview-areas.other": () => "Other: an area that you name",
};

function answerLines({ exchanges }: InterviewRound): string {
  return bullets(
    exchanges.map(({ question, choices, notes }) => {
      const answer = [...choices, ...(notes ? [notes] : [])].join("; ");
      return `${markdownText(question)} **${markdownText(answer)}**`;
    }),
  );
}
