import { type SimulateOptions, simulate } from "@plangate/testing";
import { describe, expect, test } from "vitest";
import { type InterviewRequest, type InterviewRound, interview, type Workflow } from "../../index.ts";

const finding = { id: "F1", file: "src/session.ts", fact: "Sessions are held in memory by createStore." };
const planned: InterviewRequest = {
  findings: [finding],
  rounds: [
    { category: "intent", topics: [{ name: "scope" }, { name: "stack", multiple: true }] },
    { category: "edges", topics: [{ name: "errors" }] },
  ],
  leastRounds: 1,
  questions: { least: 2, most: 3 },
  background: () => "The team is small.",
};

async function run(request: Partial<InterviewRequest>, options: SimulateOptions = {}) {
  const rounds: InterviewRound[] = [];
  const workflow: Workflow = {
    name: "interview",
    version: 1,
    start: () =>
      interview({ ...planned, ...request }).map((result) => {
        rounds.splice(0, Infinity, ...result);
        return "completed";
      }),
  };
  return { rounds, ...(await simulate({ workflow, goal: "Keep people signed in", ...options })) };
}

const memory = { label: "Memory", tradeOff: "Lost on a restart", recommended: true };
const database = { label: "Database", tradeOff: "Needs a migration" };
const first = { topic: "scope", finding: "F1", question: "Keep session.ts in memory?", options: [database, memory] };
const second = { ...first, topic: "stack", question: "What may createStore use?" };
const turn = (...questions: unknown[]) => ({ reply: { questions } });
const roles = { interview: turn(first, second) };

describe("a round", () => {
  test("opens its questions together, each with its finding, trade-offs, recommendation and Other", async () => {
    const { status, questions } = await run({}, { roles });
    expect(status).toBe("waiting");
    expect(questions.map(({ text, multiple }) => [text, multiple])).toEqual([
      [first.question, undefined],
      [second.question, true],
    ]);
    expect(questions[0]?.body).toBe(`\`src/session.ts\`: ${finding.fact}`);
    expect(questions[0]?.options).toEqual([
      { id: "1", intent: "go", label: "Memory (recommended): Lost on a restart" },
      { id: "2", intent: "go", label: "Database: Needs a migration" },
      { id: "other", intent: "go", label: "Other: in your own words", needsText: true },
    ]);
  });

  test("resumes at the questions that are open, and records choices and the person's words", async () => {
    const stopped = await run({}, { roles, answers: { interview: ({ multiple }) => (multiple ? "9" : "2") } });
    expect(stopped.questions.map(({ text }) => text)).toEqual([second.question]);
    const closing = await stopped.resume({ answers: { interview: { value: "1,other", text: "Redis" } } });
    expect(closing.questions[0]?.body).toContain("What may createStore use? **Memory; Redis**");
    const ended = await closing.resume({ answers: { "interview-end": "sufficient" } });
    expect(ended.requests).toMatchObject([{ role: "interview", access: "read" }]);
    expect(stopped.rounds).toEqual([
      {
        number: 1,
        category: "intent",
        exchanges: [
          { topic: "scope", question: first.question, finding, choices: ["Database"] },
          { topic: "stack", question: second.question, finding, choices: ["Memory"], notes: "Redis" },
        ],
      },
    ]);
  });

  test.each([
    ["Ask 2 to 3 questions, not 1", []],
    ["must cite one of the findings: F1", [{ ...second, finding: "F9" }]],
    ["names nothing from F1", [{ ...second, question: "Where are sessions held?" }]],
    ["asked already", [{ ...second, question: "keep session.ts in memory" }]],
    ["topic must be one of", [{ ...second, topic: "colour" }]],
    ["2 or 3 options, not 1", [{ ...second, options: [memory] }]],
    ["2 or 3 options, not 4", [{ ...second, options: [memory, database, database, database] }]],
    ["two options have one label", [{ ...second, options: [memory, database, database] }]],
    ["tradeOff", [{ ...second, options: [memory, { ...database, tradeOff: " " }] }]],
    ["exactly one option", [{ ...second, options: [memory, { ...database, recommended: true }] }]],
    ["exactly one option", [{ ...second, options: [{ ...memory, recommended: false }, database] }]],
  ])("is never shown when: %s", async (problem, rest) => {
    const { status, reason, questions } = await run({}, { roles: { interview: turn(first, ...rest) } });
    expect([status, questions]).toEqual(["failed", []]);
    expect(JSON.stringify(reason)).toContain(problem);
  });

  test("may not repeat a question of an earlier round", async () => {
    const rounds = [0, 1].map(() => ({ category: "intent", topics: [{ name: "scope" }, { name: "stack" }] }));
    const { reason } = await run({ rounds, leastRounds: 2 }, { roles, answers: { interview: "1" } });
    expect(JSON.stringify(reason)).toContain("asked already");
  });

  test("needs no finding in an empty project", async () => {
    const { rounds } = await run({ findings: [] }, { answers: { interview: "1", "interview-end": "sufficient" } });
    expect(rounds[0]?.exchanges.map((exchange) => exchange.finding)).toEqual([undefined, undefined]);
  });
});

describe("the end", () => {
  test("is offered only after the least rounds, and later rounds are told the earlier answers", async () => {
    const answers = { interview: { value: "other", text: "Use cookies" }, "interview-end": "sufficient" };
    const { rounds, requests } = await run({ leastRounds: 2 }, { answers });
    expect(rounds.map(({ category }) => category)).toEqual(["intent", "edges"]);
    expect(requests[1]?.brief).toMatch(/Keep people signed in.*The team is small.*Use cookies/s);
  });

  test("is not signalled by words that only resemble the option", async () => {
    const { questions } = await run({}, { answers: { interview: "1", "interview-end": "not sufficient" } });
    expect(questions).toMatchObject([{ kind: "interview-end" }]);
  });

  test("is put off for as many rounds as the person wants, on the areas that they pick", async () => {
    const { rounds } = await run(
      {},
      {
        answers: {
          interview: "1",
          "interview-end": ["continue", "continue", "continue", "sufficient"],
          "interview-areas": ["scope,errors", { value: "other", text: "billing" }],
        },
      },
    );
    expect(rounds.map(({ category }) => category)).toEqual(["intent", "edges", "scope, errors", "billing"]);
  });

  test("comes unasked with endsItself", async () => {
    const { status, rounds } = await run({ leastRounds: 2, endsItself: true }, { answers: { interview: "1" } });
    expect([status, rounds.length]).toEqual(["completed", 2]);
  });

  test("comes at once under yes, where open questions take their recommendation and are marked as assumed", async () => {
    expect(await run({}, { yes: true })).toMatchObject({ status: "completed", rounds: [], requests: [] });
    const stopped = await run({ leastRounds: 2 }, { roles });
    expect((await stopped.resume({ yes: true })).status).toBe("completed");
    const assumed = { choices: ["Memory"], assumed: true };
    expect(stopped.rounds).toMatchObject([{ exchanges: [assumed, assumed] }]);
  });
});
