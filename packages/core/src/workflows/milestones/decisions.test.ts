import { describe, expect, test } from "vitest";
import { memoryFiles, mergeYaml, readPipeline } from "../../formats.ts";
import type { Session } from "../../index.ts";
import { optionTyped } from "../../internal.ts";
import { milestoneWorkflow } from "./milestone-workflow.ts";
import { agreeing, asked, feature, plan, rolesFor, workersOf } from "./test-support.ts";

const kindsOf = ({ questions }) => questions.map(({ kind }) => kind);
const roundsOf = ({ requests }) => requests.filter(({ brief }) => brief.includes("This round")).length;
const changing = {
  ...{ configuration: "change", "automation-level": "balanced", "subagent-authorization": "true" },
  ...{ "acceptance-mode": "auto", "pr-remote-write-policy": "never", "full-regression": "false" },
  "worker-separation": "strict",
};

/** Runs the workflow, and gives its files as they would last be written. */
async function planWithFiles(options) {
  const workflow = milestoneWorkflow();
  let last: Session | undefined;
  const start = (session) => {
    last = session;
    return workflow.start(session);
  };
  const run = await plan({ ...options, workflow: { ...workflow, start } });
  const data = Object.entries(workflow.documents.renderData(last));
  const files = memoryFiles(Object.fromEntries(data.map(([path, each]) => [path, mergeYaml(undefined, each, path)])));
  return { run, pages: workflow.documents.renderOutside(last), inherited: (await readPipeline(files, {})).previous };
}

describe("full automation", () => {
  const results = { M01: { baseline: "failed" } };

  test.each([
    [{ strategy: "ask" }, "strategy"],
    [{ results }, "baseline"],
  ])("answers what balanced asks with %j", async (options, kind) => {
    expect(kindsOf(await plan(options))).toEqual([kind]);
    const run = await plan({ ...options, milestones: { automation: "full" } });
    const { question, decision } = run.events.findLast(({ type }) => type === "question-answered");
    expect([run.status, question.kind]).toEqual(["completed", kind]);
    expect(decision).toMatchObject({ value: question.options[0].id, by: { policy: "automation" } });
    expect(run.notices.join().includes("fails before any work")).toBe(kind === "baseline");
  });

  test.each([
    ...["configuration", "separation", "discovery", "split", "approval"].map((kind) => [
      kind,
      { answers: { [kind]: undefined } },
    ]),
    ["authorization", { capabilities: { authorization: true } }],
    ["acceptance", { milestones: { acceptance: "manual" } }],
    ["scope", { roles: { implement: { reply: { outcome: "blocked", summary: "More", needs: ["other.js"] } } } }],
    [
      "refactor",
      { roles: { test: { files: {}, reply: { outcome: "done", summary: "None", cannotFail: "A rename" } } } },
    ],
  ])("leaves %s to a person", async (kind, options) => {
    const run = await plan({ ...options, milestones: { automation: "full", ...options.milestones } });
    expect(kindsOf(run)).toEqual([kind]);
  });
});

describe("separation", () => {
  const capabilities = { authorization: true };

  test.each([
    [{ answers: { separation: "strict" } }, ["separation"], "strict"],
    [{ answers: { separation: "recommended" } }, ["separation"], "recommended"],
    [{ answers: changing }, ["worker-separation"], "strict"],
    [{ capabilities, separation: "strict", answers: { authorization: "off" } }, ["authorization"], "off"],
    [{ capabilities, answers: { ...changing, "worker-separation": "off" } }, ["worker-separation"], "off"],
    [{ yes: true, milestones: { planningGate: "auto" } }, ["separation"], undefined],
  ])("with %j is asked as %j, and the next cycle inherits %s", async (options, questions, mode) => {
    const { run, inherited } = await planWithFiles(options);
    const about = asked(run).filter((kind) => /separation|^authorization/.test(kind));
    expect([run.status, about, inherited.worker_separation]).toEqual(["completed", questions, mode]);
    expect(workersOf(run)).toHaveLength(mode === "off" ? 1 : 3);
  });

  test.each([
    [{ answers: changing }, ["strict", "blocked", "off"]],
    [{ separation: "strict" }, ["strict", "recommended", "blocked", "off"]],
  ])("after %j, authorization offers %j", async (options, ids) => {
    const { questions } = await plan({ capabilities, ...options });
    expect(questions[0].options.map(({ id }) => id)).toEqual(ids);
  });

  test.each([{ separation: "off" }, { answers: { separation: "off" } }])(
    "off by %j names no audit",
    async (options) => {
      const { run, pages } = await planWithFiles(options);
      const shown = run.events.flatMap(({ question }) =>
        /discovery|split|approval/.test(question?.kind) ? question.body : [],
      );
      const briefs = run.requests.map(({ brief, output }) => brief + JSON.stringify(output));
      expect([run.status, pages[".pipeline/prompts/00-reach-the-goal.md"]]).toEqual([
        "completed",
        expect.stringContaining("mock"),
      ]);
      expect([...briefs, ...shown, ...Object.values(pages)].join("\n").match(/.{0,40}audit.{0,40}/gi)).toBeNull();
    },
  );
});

describe("analysis boundaries", () => {
  const answers = { ...changing, "analysis-boundaries": "manual" };
  const { interview } = rolesFor(feature("Why slow", { workflowKind: "analysis" }));

  test("are not asked for a build", async () => {
    const run = await plan({ answers });
    expect([run.status, asked(run).includes("analysis-boundaries")]).toEqual(["completed", false]);
  });

  test.each([{}, { workflowKind: "analysis" }, { preset: "analysis" }])(
    "are asked once with %j",
    async (milestones) => {
      const { run, inherited } = await planWithFiles({ answers, milestones, roles: { interview } });
      const kinds = asked(run);
      expect(kinds.filter((kind) => kind === "analysis-boundaries")).toHaveLength(1);
      expect(kinds.indexOf("analysis-boundaries") < kinds.indexOf("interview")).toBe(
        Object.keys(milestones).length > 0,
      );
      expect([run.tasks[0].meta.analysis.boundaries, inherited.analysis_boundaries]).toEqual(["manual", "manual"]);
    },
  );
});

describe("closing words", () => {
  test.each(["That’ll do.", "let's start", "够了。", "开始吧", "可以了", "충분해요", "Já chega!"])(
    "%s ends the interview",
    async (value) => {
      const waiting = await plan({ answers: { "interview-end": undefined } });
      expect(optionTyped(waiting.questions[0].options, value)?.id).toBe("sufficient");
      const run = await waiting.resume({ answers: { "interview-end": { value } } });
      expect(kindsOf(run)).toEqual(["separation"]);
    },
  );

  test.each([{ value: "还不可以了" }, { value: "确认一下" }, { value: "enough", text: "but add tags" }])(
    "%j does not",
    async (answer) => {
      expect(kindsOf(await plan({ answers: { "interview-end": answer } }))).toEqual(["interview-end"]);
    },
  );

  test("继续 asks for more, though it would approve a plan", async () => {
    const { questions } = await plan({ answers: { "interview-end": undefined } });
    expect(optionTyped(questions[0].options, "继续")?.id).toBe("continue");
  });

  test("count at any question of the interview, but not before its least rounds", async () => {
    const said = {
      interview: { value: "other", text: "够了" },
      "interview-round": { value: "correct", text: "enough" },
    };
    const run = await plan({ answers: { ...said, "interview-end": undefined } });
    expect([run.status, roundsOf(run)]).toEqual(["completed", 3]);
    expect(run.notices).toContain("The interview can end after 2 more rounds.");
    expect(run.requests.map(({ brief }) => brief).join()).not.toContain("够了");
    const areas = { "interview-end": "continue", "interview-areas": { value: "other", text: "basta" } };
    expect(roundsOf(await plan({ answers: areas }))).toBe(5);
  });
});

test("the context's findings are shown before the first question of the interview", async () => {
  const many = Array.from({ length: 50 }, (_, index) => `- Slow query ${index}`).join("\n");
  const report = `# Audit\n\nDate: today\n\n## Findings\n\n- **The parser** leaks <b>\n${many}`;
  const run = await plan({
    files: { ".pipeline/audits/1.md": report },
    milestones: { context: ["audit"] },
    answers: { ...agreeing, interview: undefined },
  });
  expect(run.notices.find((text) => text.startsWith("Context"))).toMatch(
    /^Context from audit: .pipeline\/audits\/1.md\n\n- The parser leaks \\<b\\>\n.*query 18 …$/s,
  );
});

test("the end of the interview shows no round that was confirmed already", async () => {
  const { questions } = await plan({ answers: { "interview-end": undefined } });
  expect(questions[0].body.match(/Round \d/g)).toEqual(["Round 3"]);
});
