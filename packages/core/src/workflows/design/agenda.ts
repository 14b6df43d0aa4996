import { bullets, paragraphs } from "../../base/markdown.ts";
import type { InterviewRequest } from "../../planning/interview/interview-record.ts";
import { complexityLevels } from "./complexity.ts";
import type { ProjectSurvey } from "./design-record.ts";
import { describeExploration } from "./explore.ts";
import { extras } from "./extra-topics.ts";

const one = (name: string) => ({ name });
const several = (name: string) => ({ name, multiple: true });

const rounds = [
  { category: "Intent and scope", topics: ["direction", "scope", "existing-code", "success"].map(one) },
  { category: "Technical", topics: [one("architecture"), several("stack"), one("data-model"), one("testing")] },
  { category: "Edge cases", topics: [several("errors"), one("concurrency"), one("performance"), several("security")] },
  { category: "Polish", topics: [one("ui-ux"), several("observability"), one("documentation"), one("deployment")] },
];

/** Where the design shows the answers on a topic. Those on any other are only in the record of its round. */
export const topicsBySection = {
  approach: ["direction", "architecture", "stack"],
  impact: ["existing-code", "refactoring"],
  errors: ["errors"],
  scope: ["scope"],
  verification: ["success", "testing"],
  risks: ["concurrency", "performance", "security", "deployment", "edge-cases"],
};

/** One round for each level of complexity. The goal's own topics are dealt out over them, from the last. */
export function agendaFor(goal: string, exploration: ProjectSurvey): InterviewRequest {
  const planned = rounds.slice(0, complexityLevels.indexOf(exploration.complexity) + 1);
  const mentioned = extras.filter(({ name, words }) => exploration.topics?.includes(name) ?? words.test(goal));
  const added = mentioned.filter(
    ({ name }) => !planned.some(({ topics }) => topics.some((each) => each.name === name)),
  );
  const addedTo = (round: number) =>
    added.filter((_, index) => planned.length - 1 - (index % planned.length) === round);
  return {
    findings: exploration.findings,
    rounds: planned.map(({ category, topics }, round) => ({
      category,
      topics: [...topics, ...addedTo(round).map(({ name }) => one(name))],
    })),
    leastRounds: planned.length,
    areas: ["technical-detail", "edge-cases", "performance"],
    questions: { least: 4, most: 5 },
    background: () =>
      paragraphs(
        "The answers go into a design document. Settle purpose first, then scope, constraints, architecture and libraries. What the topics mean:",
        bullets([
          "direction: the purpose, and two or three approaches to it, each with its pros, cons and fit",
          "scope: minimal, standard or complete",
          "existing-code: independent of it, an extension or a modification",
          "success: shown by tests, by hand or both",
          "testing: test-first (recommend it), tests afterwards or mixed",
          "deployment: with rollback",
          ...mentioned.map(({ name, about }) => `${name}, which this goal calls for: ${about}`),
        ]),
        describeExploration({ ...exploration, findings: [] }),
      ),
  };
}
