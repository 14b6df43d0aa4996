import { designWorkflow } from "@plangate/core";
import { simulate } from "@plangate/testing";
import { describe, expect, test } from "vitest";
import { honestDesign } from "../../../../testing/src/scripted/honest-design.ts";
import { runSession } from "../../../../testing/src/simulator/run-session.ts";
import { createWorld } from "../../../../testing/src/simulator/world.ts";

const goal = "Add a limit";
const path = "docs/plans/2030-01-01-add-a-limit-design.md";
const folder = ".workflow/active/WFS-add-a-limit";
const files = { "src/server.js": "" };
const bucket = { id: "bucket", title: "Bucket", writes: ["src/a.js", "test/a.test.js"], verify: "node --test test" };
const agreeable = { interview: "1", "interview-end": "sufficient", review: "fix", approval: "approve" };

const planner = (changes = {}, tasks = [bucket]) => ({ reply: { design: { ...honestDesign, ...changes }, tasks } });
const errors = (count) => ({
  reply: {
    issues: Array.from({ length: count }, (_, n) => ({
      ...{ category: "goal_alignment", severity: "error" },
      detail: `Gap ${n + 1} of ${count}`,
    })),
  },
});
const briefsOf = (run, role) => run.requests.filter((request) => request.role === role).map(({ brief }) => brief);

/** Simulates the workflow, and keeps the session so that its documents can be rendered, and its folder edited. */
async function design(options = {}) {
  const workflow = designWorkflow();
  const seen = {};
  const start = (current) => {
    seen.session = current;
    return workflow.start(current);
  };
  const { world, first } = await createWorld({
    goal,
    files,
    skipInterview: true,
    ...options,
    workflow: { ...workflow, start },
  });
  const resume = async (next = {}) => ({ ...(await runSession(world, next)), resume });
  const run = { ...(await resume(first)), folder: world.folder };
  const documents = () => ({
    ...workflow.documents.render(seen.session),
    ...workflow.documents.renderOutside(seen.session),
  });
  return { ...run, documents, result: () => JSON.parse(documents()[`codex-doc-${run.session}.json`]) };
}

test("a goal is explored, discussed, designed, reviewed, planned and executed", async () => {
  const run = await design({ skipInterview: false, roles: { plan: planner() }, answers: agreeable });
  expect(run.status).toBe("completed");
  expect(run.requests.map(({ role }) => role).join(" ")).toBe(
    "explore explore explore interview plan review plan test implement audit",
  );
  expect(run.requests.slice(0, 7).every(({ access }) => access === "read")).toBe(true);
  expect(briefsOf(run, "implement")[0]).toContain(path);
  expect(briefsOf(run, "review")[0]).not.toContain("Execution Strategy");
  expect(run.documents()[path].match(/(?<=^## ).*/gm)).toEqual([
    ...["Context Orientation", "Problem Statement", "Approach Selection", "Decisions", "Architecture"],
    ...["Impact Analysis", "Error Handling", "Scope", "Verification Strategy", "Execution Strategy"],
    "Assumptions & Risks",
  ]);
  expect(run.result()).toMatchObject({ verdict: "PASS", outcome: "passed", waiver: null });
  expect(JSON.parse(run.documents()["session.json"])).toMatchObject({
    ...{ phase: "COMPLETE", verifier_passed: true },
    plan: { design_doc: path },
  });
  expect(JSON.parse(run.documents()["tasks/bucket.json"])).toMatchObject({
    ...{ subject: "Bucket", status: "resolved", complexity: "standard", approach: "tdd" },
    test_file: "test/a.test.js",
  });
});

test("with yes, nobody is asked anything, and the summary is still shown", async () => {
  const run = await design({ skipInterview: false, yes: true });
  expect(run.status).toBe("completed");
  expect(briefsOf(run, "interview")).toEqual([]);
  expect(run.notices.join()).toContain("Design summary");
});

test("a run that is stopped at any question resumes at that question", async () => {
  const review = [{ error: "crashed" }, { error: "crashed" }, errors(1), errors(0)];
  const answers = { ...agreeable, reviewer: "retry" };
  const kinds = [];
  let run = await design({ skipInterview: false, roles: { review } });
  while (run.status === "waiting" && kinds.length < 20) {
    const [{ id, kind }] = run.questions;
    const again = await run.resume();
    expect([again.questions, again.requests]).toEqual([run.questions, run.requests]);
    kinds.push(kind);
    run = await run.resume({ answers: { [kind]: (asked) => (asked.id === id ? answers[kind] : undefined) } });
  }
  expect(run.status).toBe("completed");
  expect([...new Set(kinds)]).toEqual(["interview", "interview-end", "reviewer", "review", "approval"]);
});

describe("exploration", () => {
  test("a finding whose file does not exist is dropped", async () => {
    const findings = ["./src/server.js", "src/ghost.js", "../outside.js", "src"].map((file) => ({
      file,
      fact: "Seen",
    }));
    const run = await design({ roles: { explore: { reply: { summary: "A server", findings } } } });
    expect(JSON.parse(run.documents()["context.json"]).key_files).toEqual(["src/server.js"]);
    expect(briefsOf(run, "plan")[0]).not.toContain("ghost");
  });

  test.each([
    [{}, /No classes/, ["session.json"]],
    [{ [`${folder}/session.json`]: '{ "goal_brief": "Slow the bots" }' }, /Slow the bots.*No classes/s, []],
  ])("a person's context files replace the explorers, and are not rendered over %#", async (more, told, rendered) => {
    const run = await design({
      skipInterview: false,
      files: {
        ...files,
        [`${folder}/context.json`]: JSON.stringify({ key_files: ["gone.js"], patterns: ["No classes"] }),
        ...more,
        [`${folder}/exploration/change.md`]: "# Notes\r\n- Sessions live in `src/server.js`.\r\n",
      },
    });
    expect(briefsOf(run, "explore")).toEqual([]);
    expect(briefsOf(run, "interview")[0]).toMatch(told);
    expect(run.questions[0].body).toContain("Sessions live in");
    expect(Object.keys(run.documents())).toEqual(rendered);
  });

  test("a broken context file is reported and kept, and explorers start", async () => {
    const run = await design({ files: { [`${folder}/context.json`]: "{", [`${folder}/session.json`]: "{}" } });
    expect(briefsOf(run, "explore")).toHaveLength(3);
    expect(run.notices[0]).toContain("context.json is not a JSON object");
    expect(run.documents()).not.toHaveProperty(["context.json"]);
  });
});

describe("the interview", () => {
  test.each(["Refactor the login API", "로그인 구조를 정리해 줘", "Rewrite it"])(
    "its rounds and topics follow the explorers, not the words of %s",
    async (goal) => {
      const explore = { reply: { summary: "", kind: "restructuring", topics: ["api", "auth", "refactoring"] } };
      const run = await design({ goal, skipInterview: false, roles: { explore }, answers: agreeable });
      const briefs = briefsOf(run, "interview");
      expect(briefs.map((brief) => /"category":"(.*?)"/.exec(brief)[1])).toEqual([
        "Intent and scope",
        "Technical",
        "Edge cases",
      ]);
      for (const name of ["api", "auth", "refactoring"]) expect(briefs.join()).toContain(`{"name":"${name}"}`);
    },
  );

  test("its answers reach the planner, their round's table and their sections", async () => {
    const decisions = [{ topic: "Way", choice: "Mine", rationale: "Asked", answer: "Q1.1" }, ...honestDesign.decisions];
    const run = await design({
      skipInterview: false,
      roles: { plan: planner({ decisions }) },
      answers: { ...agreeable, interview: [{ value: "other", text: "My own way" }, "1"] },
    });
    const text = run.documents()[path];
    expect(briefsOf(run, "plan")[0]).toContain("My own way");
    expect(text).toMatch(/### Interview round 1: Intent and scope\n\n\| Question \| Answer \| Notes \|/);
    expect(text.split("## Decisions")[0]).toContain("My own way");
    expect(text.match(/(?<=Asked User:\*\* ).*/g)).toEqual(["yes (Q1.1)", "no"]);
  });
});

describe("the document", () => {
  test("a path that is taken gets a suffix", async () => {
    const run = await design({ files: { [path]: "An earlier design" } });
    expect(Object.keys(run.documents()).filter((name) => name.startsWith("docs/"))).toEqual([
      "docs/plans/2030-01-01-add-a-limit-2-design.md",
    ]);
  });

  test("a planner's text stays text", async () => {
    const verification = [{ criterion: "a | b", command: "ls | wc", expected: "<b>" }];
    const run = await design({ roles: { plan: planner({ problem: "x\n## Scope\n<script>", verification }) } });
    expect(run.documents()[path]).toContain("x\n\\## Scope\n\\<script\\>");
    expect(run.documents()[path]).toContain("| V1 | a \\| b | `ls \\| wc` | \\<b\\> |");
    expect(run.tasks.at(-1).verify).toEqual([{ run: "ls | wc" }]);
  });

  const row = honestDesign.verification[0];
  test.each([
    ["orientation.project", { orientation: { ...honestDesign.orientation, project: " " } }],
    ["V1 needs", { verification: [{ ...row, expected: "" }] }],
    ["at least one criterion", { verification: [] }],
    ["a consumer of a.js", { impact: [{ file: "a.js", risk: "Low", consumers: [{ name: "b.js", treatment: "" }] }] }],
    ["left for a worker", { undecided: ["Which store"] }],
    ["left for a worker", { dataFlow: "The format is up to the implementer." }],
    ["subjective", { verification: [{ ...row, criterion: "It works normally" }] }],
    ["subjective", { verification: [{ ...row, expected: "정상 동작" }] }],
    ["one of the approaches", { chosen: { name: "Another", reason: "Why not" } }],
    ["no interview answer", { decisions: [{ ...honestDesign.decisions[0], answer: "Q1.1" }] }],
  ])("a failed self-check (%s) never reaches the reviewer", async (problem, changes) => {
    const run = await design({ roles: { plan: planner(changes) } });
    expect(run).toMatchObject({ status: "failed", reason: expect.stringContaining(problem) });
    expect(briefsOf(run, "review")).toEqual([]);
  });

  test("a design that is put right goes on", async () => {
    const run = await design({ roles: { plan: [planner({ verification: [] }), planner()] } });
    expect(run.questions[0].kind).toBe("approval");
  });
});

describe("the review", () => {
  test("warnings alone pass, and the reviewer's own verdict counts for nothing", async () => {
    const issues = [{ category: "goal_alignment", severity: "warning", detail: "Thin" }];
    const warned = await design({ roles: { review: { reply: { verdict: "FAIL", issues } } } });
    expect(warned.result()).toMatchObject({ verdict: "PASS", outcome: "passed" });
    const failed = await design({ roles: { review: { reply: { ...errors(1).reply, verdict: "PASS" } } } });
    expect(failed).toMatchObject({ questions: [{ kind: "review" }], tasks: [] });
  });

  test("code finds blocked patterns that the reviewer missed", async () => {
    const run = await design({ roles: { plan: planner({ problem: "TBD, it should work", errorHandling: [] }) } });
    expect(run.result().doc_review.doc_issues.map(({ detail }) => detail)).toEqual([
      'Problem Statement says "TBD".',
      'Problem Statement says "should work".',
      "Error Handling is empty.",
    ]);
  });

  test("the goal's own words, code and what is out of scope are no blocked patterns", async () => {
    const plan = planner({ problem: "The TODO list lacks `maybe`.", outOfScope: ["Sync: TBD"] });
    expect((await design({ goal: "Add a todo list", roles: { plan } })).result().verdict).toBe("PASS");
  });

  test("five failed reviews show their trends, and end as waived with the issues handed on", async () => {
    const run = await design({ roles: { review: [5, 3, 4, 2, 2].map(errors) }, answers: agreeable });
    expect(run.status).toBe("completed");
    expect(run.result()).toMatchObject({ verdict: "FAIL", outcome: "waived", waiver: { reason: "budget" } });
    expect(run.result().reviews.map(({ trend }) => trend)).toEqual([
      ...[null, "converging", "oscillating"],
      ...["converging", "stalled"],
    ]);
    expect(run.notices.filter((text) => text.includes("Warning"))).toHaveLength(2);
    expect(run.documents()[path]).toMatch(/## Known Doc-Review Issues \(Auto-Passed\)[^#]*Gap 2 of 2/);
    expect(run.documents()["summary.md"]).toContain("**waived**");
    for (const role of ["implement", "audit"]) expect(briefsOf(run, role)[0]).toContain("Gap 2 of 2");
  });

  test("with yes, the budget is three", async () => {
    const run = await design({ yes: true, roles: { review: errors(1) } });
    expect(run.status).toBe("completed");
    expect(briefsOf(run, "review")).toHaveLength(3);
    expect(run.result().waiver).toEqual({ reason: "budget", by: { policy: "review-budget" } });
  });

  test("a fix gets the issues and the person's direction, and the pass is of the new design", async () => {
    const run = await design({
      roles: { plan: [planner(), planner({ problem: "Sharper" })], review: [errors(1), errors(0)] },
      answers: { review: { value: "direct", text: "Drop the cache" } },
    });
    expect(briefsOf(run, "plan")[1]).toMatch(/Gap 1 of 1[\s\S]*Drop the cache/);
    const { design_digest, reviews } = run.result();
    expect(reviews.map((review) => review.design_digest === design_digest)).toEqual([false, true]);
  });

  test("a skip is the person's waiver, and the approval says so", async () => {
    const run = await design({ roles: { review: errors(1) }, answers: { review: "skip" } });
    expect(run.result()).toMatchObject({ verdict: "FAIL", waiver: { reason: "skipped", by: { person: "person" } } });
    expect(run.questions[0].body).toMatch(/\*\*waived\*\* by a person[\s\S]*Gap 1 of 1[\s\S]*node --test/);
    expect(run.questions[0].body).toContain("medium: The design's review was waived, with 1 issue open.");
    expect(run.verdict).toBe("PROCEED_WITH_CAUTION");
    expect(run.questions[0].body).not.toMatch(/PROCEED|Task graph/);
    expect(run.documents()["summary.md"]).toContain("Task graph");
  });

  test("one outage is retried, and is no review", async () => {
    const run = await design({ roles: { review: [{ error: "timed-out" }, errors(0)] } });
    expect(run.result()).toMatchObject({ outcome: "passed", reviews: [{ errors: 0 }] });
  });

  test.each([{ error: "crashed" }, { text: "Looks good!" }])(
    "a second outage (%j) waits, even with yes",
    async (review) => {
      const run = await design({ yes: true, roles: { review } });
      expect(run).toMatchObject({ status: "waiting", questions: [{ kind: "reviewer" }], tasks: [] });
      expect(briefsOf(run, "review")).toHaveLength(2);
      await run.resume({ answers: { reviewer: "waive" } });
      expect(run.result()).toMatchObject({ available: false, verdict: "SKIP", outcome: "waived", reviews: [] });
      expect(run.result().doc_review).toMatchObject({
        exit_code: 1,
        error_detail: expect.stringMatching(/^(crashed|invalid-output): /),
      });
    },
  );

  test("a missing review host waits for a person, and a missing main host stops the run", async () => {
    const roles = { review: { spawn: "fails" } };
    const workflow = { ...designWorkflow(), defaults: { roles: { review: { host: "codex" } } } };
    const routed = await simulate({ workflow, goal, roles, yes: true });
    expect(routed).toMatchObject({ status: "waiting", questions: [{ kind: "reviewer" }] });
    expect(briefsOf(routed, "review")).toHaveLength(1);
    expect(await design({ roles, yes: true })).toMatchObject({ status: "failed", code: "not-installed" });
  });

  test("a person's edit of the document holds execution until they waive it or undo it", async () => {
    const run = await design({ files, yes: true, planOnly: true });
    const project = run.folder;
    const written = run.documents()[path];
    project[path] = written.replace("Add none", "Add many");
    const held = await run.resume({ yes: true });
    expect(held.questions).toMatchObject([{ kind: "unreviewed" }]);
    expect(briefsOf(held, "implement")).toEqual([]);

    project[path] = written.replace("Add none", "Add some");
    const changed = await run.resume({ answers: { unreviewed: ["waive", undefined] } });
    expect(changed.questions[0].id).not.toBe(held.questions[0].id);
    expect(run.result().waiver.reason).toBe("edited");

    project[path] = written.replaceAll("\n", "\r\n");
    expect((await run.resume({ answers: { unreviewed: "retry" } })).status).toBe("completed");
  });

  test("cancelling ends the session", async () => {
    const run = await design({ roles: { review: errors(1) }, answers: { review: "cancel" } });
    expect(run.status).toBe("cancelled");
  });
});

describe("the tasks", () => {
  const wire = { id: "wire", title: "Wire", complexity: "complex", acceptance: ["V1"], writes: ["src/b.js"] };

  test("end in a check that waits for all, and take their criteria from the design", async () => {
    const run = await design({ roles: { plan: planner({}, [bucket, wire]) } });
    expect(run.tasks.at(-1)).toMatchObject({
      ...{ id: "verify", title: expect.stringMatching(/^\[VERIFY\]/), approach: "check" },
      ...{ dependsOn: ["bucket", "wire"], verify: [{ run: "node --test" }] },
    });
    expect(run.tasks[1].acceptance).toEqual(["V1: The tests pass (`node --test`; expected: No failures)"]);
    expect(run.documents()["summary.md"]).toContain("| wire | Wire |  | complex |");
  });

  test.each([
    ["no row V9", { ...wire, acceptance: ["V9"] }],
    ["Code adds the task verify", { ...wire, id: "verify" }],
    ["ghost", { ...wire, dependsOn: ["ghost"] }],
  ])("are refused for %s", async (problem, task) => {
    const run = await design({ roles: { plan: planner({}, [bucket, task]) } });
    expect(run).toMatchObject({ status: "failed", reason: expect.stringContaining(problem) });
  });

  test("an adjustment of the tasks alone replaces the execution strategy, and needs no review", async () => {
    const verify = { id: "verify", title: "Check", verify: "npm test" };
    const run = await design({
      roles: { plan: [planner(), planner(), { reply: {} }, planner({}, [verify, bucket, wire])] },
      answers: { approval: [{ value: "adjust", text: "Wire it in too" }, undefined] },
    });
    expect(briefsOf(run, "plan")[3]).toContain("Wire it in too");
    expect(run.tasks.at(-1)).toMatchObject({ dependsOn: ["bucket", "wire"], verify: [{ run: "node --test" }] });
    expect(run.documents()[path].match(/## Execution Strategy|\| wire \|/g)).toHaveLength(2);
    expect(briefsOf(run, "review")).toHaveLength(1);
  });

  test("an adjustment changes the design, which is reviewed and mended before the tasks follow it", async () => {
    const decisions = [{ topic: "Store", choice: "Redis", rationale: "Asked for" }];
    const verification = [{ criterion: "Counts are shared", command: "node --test shared", expected: "No failures" }];
    const revised = [
      { reply: { design: { decisions, verification } } },
      planner({ decisions, verification, problem: "Mended" }, [wire]),
    ];
    const run = await design({
      roles: { plan: [planner(), planner({}, [wire]), ...revised], review: [errors(0), errors(1), errors(0)] },
      answers: { review: "fix", approval: [{ value: "adjust", text: "Use Redis" }, undefined] },
    });
    const text = run.documents()[path];
    expect([/Mended.*Choice:\*\* Redis.*Use Redis/s.test(text), text.includes("Add none")]).toEqual([true, false]);
    expect(run.notices.join()).toContain('Design: decisions gains "Store | Redis | Asked for".');
    expect(briefsOf(run, "review")[1]).toContain("Use Redis");
    expect(briefsOf(run, "plan").at(-1)).toMatch(/Mended.*Use Redis/s);
    expect(run.tasks).toMatchObject([
      { acceptance: [expect.stringContaining("V1: Counts are shared")] },
      { verify: [{ run: "node --test shared" }] },
    ]);
    expect(run.result()).toMatchObject({ outcome: "passed", reviews: [{ errors: 1 }, { errors: 0 }] });
  });

  test("a task that is added later is waited for, and gets the design", async () => {
    const run = await design({ roles: { plan: planner() }, answers: { approval: "approve" }, planOnly: true });
    const edited = await run.resume({ plan: { goal, tasks: [bucket, { id: "late", title: "Late" }] } });
    expect(edited.questions).toMatchObject([{ kind: "approval" }]);
    expect(edited.tasks.at(-1).dependsOn).toEqual(["bucket", "late"]);
    expect(edited.tasks[1].artifacts).toMatchObject([{ path }]);
  });

  test("a failing final check keeps the session from completing", async () => {
    const run = await design({ yes: true, results: { verify: { work: "failed" } } });
    expect(run.status).toBe("blocked");
    expect(JSON.parse(run.documents()["session.json"]).verifier_passed).toBe(false);
  });
});

describe("the design's promises", () => {
  const row = { criterion: "It counts", command: "node --test cli", expected: "The count is shown", prints: "3 left" };
  const rows = [row, { ...row, prints: "0 over" }];
  const cited = { ...bucket, acceptance: ["V1"] };
  const approve = { approval: "approve" };

  test("output that differs blocks the last check, although its command exits with 0", async () => {
    const roles = { plan: planner({ verification: rows }) };
    const waiting = await design({ roles, output: () => "13 left, 0 over" });
    expect(waiting.questions[0].body).toContain("`node --test cli`, which must print `3 left`, `0 over`");
    expect(waiting.documents()[path]).toContain("The count is shown (prints `3 left`)");
    const run = await waiting.resume({ answers: approve });
    expect([run.status, run.tasks.at(-1).reason]).toEqual(["blocked", expect.stringContaining('lacks "3 left".')]);
  });

  test("the task that has the criterion repairs it", async () => {
    const implement = ["2 left", "3 left"].map((text) => ({ files: { "src/a.js": text } }));
    const roles = { plan: planner({ verification: [row] }, [cited]), implement };
    const run = await design({ yes: true, roles, output: (tree) => tree["src/a.js"] });
    expect([run.status, run.tasks[0].flags]).toEqual(["completed", ["repaired"]]);
    expect(briefsOf(run, "implement")[1]).toContain("did not print what it must");
  });

  test("repairs that do not help come to an end", async () => {
    const roles = { plan: planner({ verification: [row] }, [cited]) };
    const run = await design({ yes: true, attempts: 2, roles, output: () => "" });
    expect([run.code, briefsOf(run, "implement").length]).toEqual(["tasks-blocked", 3]);
  });

  test("an adjustment does not lose the expected output", async () => {
    const echoed = { id: "verify", title: "Check", verify: row.command };
    const plans = [[bucket], [bucket], [bucket, echoed]].map((tasks) => planner({ verification: [row] }, tasks));
    const answers = { approval: [{ value: "adjust", text: "Again" }, undefined] };
    const run = await design({ roles: { plan: plans }, answers });
    expect(run.tasks.at(-1).verify).toEqual([{ run: row.command, prints: "3 left" }]);
  });

  test("the baseline is a check: shown, allowed, and not to be broken", async () => {
    const testResults = (tree, { run }) =>
      run === "./smoke.sh" ? [{ name: "starts", outcome: tree["src/a.js"] ? "failed" : "passed" }] : undefined;
    const options = { roles: { plan: planner({ baseline: "./smoke.sh" }) }, checks: [], testResults };
    expect((await design(options)).questions[0].body).toContain("- `./smoke.sh`");
    const waiting = await design({ ...options, yes: true });
    expect(waiting.questions).toMatchObject([{ kind: "commands", body: expect.stringContaining("./smoke.sh") }]);
    const run = await waiting.resume({ yes: true, answers: { commands: "allow" } });
    expect([run.status, run.tasks[0].reason]).toEqual([
      "blocked",
      expect.stringContaining("Tests fail under `./smoke.sh`"),
    ]);
  });
});
