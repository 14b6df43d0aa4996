import { bullets, paragraphs } from "../../base/markdown.ts";
import type { InterviewRequest } from "../../planning/interview/interview-record.ts";
import { complexityLevels } from "./complexity.ts";
import type { ProjectSurvey } from "./design-record.ts";
import { describeExploration } from "./explore.ts";

const one = (name: string) => ({ name });
const several = (name: string) => ({ name, multiple: true });

const rounds = [
  { category: "Intent and scope", topics: ["direction", "scope", "existing-code", "success"].map(one) },
  { category: "Technical", topics: [one("architecture"), several("stack"), one("data-model"), one("testing")] },
  { category: "Edge cases", topics: [several("errors"), one("concurrency"), one("performance"), several("security")] },
  { category: "Polish", topics: [one("ui-ux"), several("observability"), one("documentation"), one("deployment")] },
];

/** Topics that a goal's words call for. */
const extras = [
  { name: "api", words: /\b(apis?|endpoints?)\b/i, about: "payload format, versioning, rate limits" },
  { name: "auth", words: /\b(auth|authentication|login)\b/i, about: "session or JWT, OAuth providers, MFA" },
  { name: "database", words: /\b(databases?|schemas?)\b/i, about: "migration, indexes, relations" },
  { name: "frontend", words: /\b(ui|frontend)\b/i, about: "components, state, routing" },
  { name: "testing", words: /\b(tests?|coverage)\b/i, about: "unit or integration, mocks, CI" },
  { name: "refactoring", words: /\brefactor\b/i, about: "breaking changes, migration path, rollback" },
  { name: "performance", words: /\bperformance\b/i, about: "baseline, caching, lazy loading" },
  { name: "security", words: /\bsecurity\b/i, about: "OWASP, audit logs, encryption" },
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
  const mentioned = extras.filter(({ words }) => words.test(goal));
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
