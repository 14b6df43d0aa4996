import { readFileSync } from "node:fs";
import { join } from "node:path";
import { designWorkflow, milestoneWorkflow, stepWorkflow } from "@plangate/core";
import { archiveSession, cancelSession, readPlan } from "@plangate/runtime";
import { describe, expect, test } from "vitest";
import { writeFiles } from "../../packages/runtime/src/test-support.ts";
import { direct, openProject, planOf, workers } from "../support.ts";

const utf16 = (text: string) => Buffer.from(text, "utf16le");
/** "Příliš žluťoučký", which is valid Windows-1252 too, as other letters. */
const windows1250 = Buffer.from("# P\xf8\xedli\x9a \x9elu\x9dou\xe8k\xfd\n", "latin1");
const folder = ".workflow/active/WFS-goal";
const plan = planOf(direct("one"));

describe.each([
  ["Windows-1250", windows1250, "is not valid UTF-8"],
  ["UTF-16 with no mark", utf16("# Café\n"), "UTF-16 with no byte-order mark"],
])("a file in %s", (_, bytes, cause) => {
  test.each([
    ["plan.yaml", { plan: "plan.yaml" }],
    ["tasks.md", { plan: "tasks.md" }],
    ["plangate.yaml", { plan }],
    ["AGENTS.md", { plan }],
    ["CLAUDE.md", { goal: "Goal" }],
    ["agent.md", { plan, roles: { implement: { agent: "agent.md" } } }],
    [`${folder}/planning-notes.md`, { session: "WFS-goal" }],
    [`${folder}/.brainstorming/ux-expert/analysis.md`, { session: "WFS-goal" }],
    [`${folder}/exploration/notes.md`, { workflow: designWorkflow(), goal: "Goal" }],
    [".dev-team-agents/templates/plan-template.md", { workflow: stepWorkflow(), goal: "Goal" }],
    [".pipeline/config.yaml", { workflow: milestoneWorkflow(), goal: "Goal" }],
    [".pipeline/design-spec.md", { workflow: milestoneWorkflow(), goal: "Goal" }],
  ])("is refused as %s, before any worker", async (file, options) => {
    const { root, run, resume } = await openProject();
    writeFiles(root, { [file]: bytes });
    const adapter = workers();
    const reason = await ("session" in options ? resume : run)({ ...options, adapter }).then(
      ({ reason }) => reason,
      String,
    );
    expect(reason).toMatch(new RegExp(`${file}: .*${cause}.*[Ss]ave it as UTF-8`));
    expect(adapter.requests).toEqual([]);
    expect(readFileSync(join(root, file))).toEqual(bytes);
  });
});

test("instructions in UTF-16 reach a worker as they were written", async () => {
  const { root, run } = await openProject();
  writeFiles(root, { "AGENTS.md": utf16("\uFEFFPiš česky.\r\nStručně.\r\n") });
  const adapter = workers();
  await run({ goal: "Goal", adapter, planOnly: true });
  expect(adapter.requests[0].brief).toContain("\nPiš česky.\nStručně.\n");
});

test("a source file in another encoding still counts when an explorer cites it", async () => {
  const { root, run } = await openProject();
  writeFiles(root, { "src/legacy.c": windows1250, [`${folder}/exploration/notes.md`]: "src/legacy.c parses dates" });
  await run({ workflow: designWorkflow(), goal: "Goal", adapter: workers(), yes: true, planOnly: true });
  expect(readFileSync(join(root, `${folder}-002/context.json`), "utf8")).toContain("src/legacy.c");
});

test("very long notes are cut, and not passed over", async () => {
  const { root, run } = await openProject();
  writeFiles(root, { [`${folder}/exploration/notes.md`]: `src/old.js doubles\n${"More\n".repeat(50_000)}` });
  const adapter = workers();
  await run({ workflow: designWorkflow(), goal: "Goal", adapter, yes: true, planOnly: true });
  expect(adapter.requests[0].brief).toContain("src/old.js doubles");
});

test("a session's task file in another encoding is a critical finding", async () => {
  const { root } = await openProject();
  writeFiles(root, { [`${folder}/.task/a.json`]: windows1250 });
  expect((await readPlan(join(root, folder))).findings).toMatchObject([
    { severity: "critical", message: expect.stringContaining("is not valid UTF-8") },
  ]);
});

test("archiving keeps the mark, encoding and line ends of the files that it changes", async () => {
  const session = (status: string) => utf16(`\uFEFF{\r\n"project": "Žluť",\r\n"status": "${status}"\r\n}`);
  const { root: cwd, run } = await openProject();
  writeFiles(cwd, {
    [`${folder}/workflow-session.json`]: session("active"),
    [`${folder}/.task/a.json`]: '{ "id": "a" }',
    ".workflow/archives/manifest.json": utf16("\uFEFF[]\r\n"),
  });
  await run({ plan: folder, ask: () => [] });
  await cancelSession({ cwd });
  await archiveSession({ cwd });
  const archived = (file: string) => readFileSync(join(cwd, ".workflow/archives", file));
  expect(archived("WFS-goal/workflow-session.json")).toEqual(session("archived"));
  expect(archived("manifest.json").toString("utf16le")).toMatch(/^\uFEFF\[\r\n.*"description": "Žluť",\r\n/s);
});
