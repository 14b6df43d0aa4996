import { bullets, markdownText, paragraphs, section } from "../../base/markdown.ts";

export interface ShownRound {
  number: number;
  exchanges: { question: string; choices: string[]; notes?: string }[];
}

/** An area with no entry in `areas` is shown by its name. */
export const interviewPages = (words: { round(number: number): string; areas: Record<string, string> }) => ({
  "interview-area": ({ name }: { name: string }) => new Map(Object.entries(words.areas)).get(name) ?? name,
  "interview-summary": ({ rounds }: { rounds: ShownRound[] }) =>
    paragraphs(...rounds.map((round) => section(words.round(round.number), answerLines(round)))),
});

function answerLines({ exchanges }: ShownRound): string {
  return bullets(
    exchanges.map(({ question, choices, notes }) => {
      const answer = [...choices, ...(notes ? [notes] : [])].join("; ");
      return `${markdownText(question)} **${markdownText(answer)}**`;
    }),
  );
}
