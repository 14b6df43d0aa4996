import { simulate } from "@plangate/testing";
import { describe, expect, test } from "vitest";
import { ledgerPath } from "../../execution/analysis-task.ts";
import type { Reader } from "../../kernel/records.ts";
import { definePlan } from "../../plan/plan.ts";
import { SettingsSchema } from "../../settings/settings.ts";
import { importedWorkflow } from "../imported/imported-workflow.ts";
import { asAnalysis, ledgerFile } from "./analysis.ts";

const question = "Why is the cache slow?";
const files = { "src/cache.js": "slow" };
const edit = { files: { "src/cache.js": "traced" } };

function ledgerOf(...statuses) {
  const hypotheses = statuses.map((status, index) => ({ name: `H${index + 1}`, statement: "It is a lock", status }));
  const experiments = [{ hypotheses: hypotheses.map(({ name }) => name), method: "Profile", observation: "No waits" }];
  return { hypotheses, experiments, conclusion: "See the profile" };
}
const reports = (ledger) => ({ reply: { outcome: "done", summary: "Looked.", ledger } });
const asks = (ledger) => ({ reply: { outcome: "blocked", summary: "To trace.", needs: ["src/cache.js"], ledger } });

async function investigate(analysisBoundaries, options = {}) {
  const [planned] = definePlan({ tasks: [{ id: "M1", title: "Cache", writes: "src/cache.js" }] }).tasks;
  const task = asAnalysis(planned, { question }, SettingsSchema.parse({ milestones: { analysisBoundaries } }));
  const imported = importedWorkflow();
  let records: Reader;
  const start = (session) => {
    records = session.records;
    return imported.start(session);
  };
  const run = await simulate({
    workflow: { ...imported, start },
    plan: { tasks: [task] },
    files,
    yes: true,
    ...options,
  });
  return { ...run, file: ledgerFile(records, task), briefs: run.requests.map(({ brief }) => brief) };
}

describe("the ledger", () => {
  test.each([
    [["disproved", "confirmed", "partial"], "confirmed"],
    [["disproved", "partial", "pending"], "partial"],
    [["disproved", "disproved"], "disproved"],
    [["disproved", "pending"], "inconclusive"],
  ])("with %j completes the task as %s, whatever outcome the worker claims", async (statuses, outcome) => {
    const ledger = ledgerOf(...statuses);
    const run = await investigate("hybrid", { roles: { implement: reports({ ...ledger, outcome: "solved" }) } });
    expect(run).toMatchObject({ status: "completed", tasks: [{ attempts: 0 }] });
    const heading = { milestone: "M1", question, analysis_kind: "root_cause" };
    expect(run.file).toEqual({ ...heading, outcome, audit: "sufficient", ...ledger });
    for (const words of [question, "No waits", `\`${outcome}\``, "A disproved hypothesis is progress"])
      expect(run.briefs[1]).toContain(words);
  });

  const sound = ledgerOf("confirmed");
  test.each([
    [undefined, "not done without one"],
    [{ ...ledgerOf("pending"), experiments: [] }, "test at least one hypothesis"],
    [{ ...ledgerOf("pending", "confirmed"), experiments: sound.experiments }, "H2 is confirmed, but no experiment"],
    [{ ...ledgerOf("pending", "pending"), hypotheses: sound.hypotheses }, "H2, which is no hypothesis"],
    [{ ...sound, hypotheses: [...sound.hypotheses, ...sound.hypotheses] }, "two hypotheses are named H1"],
    [{ ...sound, conclusion: " " }, "ledger.conclusion"],
  ])("goes back when it is unsound (%#)", async (ledger, words) => {
    const stuck = await investigate("hybrid", { roles: { implement: reports(ledger) }, attempts: 1 });
    expect(stuck.tasks).toMatchObject([{ status: "blocked", reason: expect.stringContaining(words) }]);
    expect(stuck.file).toMatchObject({ outcome: "blocked", audit: "none" });
    expect(stuck.file.hypotheses).toBeUndefined();
    const mended = await investigate("hybrid", { roles: { implement: [reports(ledger), reports(sound)] } });
    expect(mended).toMatchObject({ status: "completed", tasks: [{ attempts: 0 }], file: sound });
  });

  test("that the audit refuses is handed to the next worker, and is no result", async () => {
    const refusal = { reply: { outcome: "insufficient", summary: "The profile shows no such thing." } };
    const implement = [reports(sound), reports(ledgerOf("disproved"))];
    const run = await investigate("hybrid", { roles: { implement, audit: [refusal, {}] } });
    expect(run.briefs[2]).toContain('"status": "confirmed"');
    expect(run.briefs[3]).not.toContain('"status": "confirmed"');
    expect(run.file).toMatchObject({ outcome: "disproved", audit: "sufficient" });
    const stuck = await investigate("hybrid", { roles: { implement, audit: refusal }, attempts: 1 });
    expect(stuck.file).toMatchObject({ outcome: "blocked", audit: "insufficient" });
  });

  test("is demanded with separation off too, and the honest script gives one", async () => {
    const run = await investigate("manual", { separation: "off" });
    expect(run).toMatchObject({ status: "completed", file: { outcome: "confirmed", audit: "none" } });
    expect(run.files).toEqual(files);
  });

  test("has no file before there is one, and a path that no id can lead astray", async () => {
    expect((await investigate("hybrid", { planOnly: true })).file).toBeUndefined();
    expect(ledgerPath({ id: "F001-M01" })).toBe(".pipeline/analysis/F001-M01/ledger.yaml");
    expect(ledgerPath({ id: "../*" })).toBe(".pipeline/analysis/----/ledger.yaml");
  });
});

describe("code changes", () => {
  test.each([
    ["manual", edit],
    ["hybrid", edit],
    ["hybrid", { files: { [ledgerPath({ id: "M1" })]: "outcome: confirmed" } }],
    ["manual", asks()],
  ])("under %s are refused with no question (%#)", async (boundaries, implement) => {
    const run = await investigate(boundaries, { roles: { implement }, answers: { scope: "allow" } });
    expect(run).toMatchObject({ status: "blocked", questions: [], file: { outcome: "blocked" } });
    expect(run.file.hypotheses).toBeUndefined();
    expect(run.files).toEqual(files);
  });

  test("under hybrid wait for a person, and the investigation goes on from its ledger", async () => {
    const waiting = await investigate("hybrid", { roles: { implement: [asks(ledgerOf("pending")), edit] } });
    expect(waiting).toMatchObject({ status: "waiting", questions: [{ kind: "scope" }], file: { outcome: "blocked" } });
    const done = await waiting.resume({ answers: { scope: "allow" } });
    expect(done).toMatchObject({ status: "completed", files: edit.files });
    expect(done.requests[1].brief).toContain("It is a lock");
  });

  test("under auto land, within the planned paths", async () => {
    const run = await investigate("auto", { roles: { implement: [{ files: { "other.js": "" } }, edit] } });
    expect(run).toMatchObject({ status: "completed", tasks: [{ attempts: 1 }] });
    expect(run.files).toEqual(edit.files);
  });
});

test.each([
  ["manual", true],
  ["hybrid", true],
  ["auto", false],
])("under %s the worker is told what to ask first", async (boundaries, asksForNetwork) => {
  const [brief] = (await investigate(boundaries)).briefs;
  expect(brief).toContain("restart a service, install anything on the system, or do anything destructive");
  expect(brief.includes("use the network")).toBe(asksForNetwork);
});
