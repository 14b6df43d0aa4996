import type { ProjectFinding } from "@plangate/core";

interface Round {
  round: number;
  questions: { least: number };
  topics: { name: string; required?: boolean }[];
  findings: ProjectFinding[];
}

/** The fewest questions that the round in an interviewer's brief allows. */
export function honestRound(brief: string): unknown {
  const json = brief.match(/^\{"round":.*$/gm)?.at(-1);
  if (!json) return undefined;
  const { round, questions, topics, findings } = JSON.parse(json) as Round;
  const length = Math.max(1, questions.least, topics.filter(({ required }) => required).length);
  const asked = Array.from({ length }, (_, index) => {
    const topic = topics[index % topics.length]?.name ?? "goal";
    const finding = findings[index % findings.length];
    return {
      topic,
      finding: finding?.id,
      question: `Question ${round}.${index + 1}, on ${topic}: should ${finding?.file ?? "the project"} keep its pattern?`,
      options: [
        { label: "Keep it", tradeOff: "Less work, and the same limits.", recommended: true },
        { label: "Change it", tradeOff: "More work, and fewer limits.", recommended: false },
      ],
    };
  });
  return { questions: asked };
}
