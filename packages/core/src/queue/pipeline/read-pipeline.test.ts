import { expect, test } from "vitest";
import { memoryFiles, readPipeline } from "../../formats.ts";

const inPipeline = (files: Record<string, string>) =>
  Object.fromEntries(Object.entries(files).map(([path, text]) => [`.pipeline/${path}`, text]));
const read = (files, context?: string[]) => readPipeline(memoryFiles(files), { context });
const pathsOf = ({ context }) =>
  Object.fromEntries(context.map(({ source, files }) => [source, files.map(({ path }) => path.slice(10))]));

test("a new project has nothing", async () => {
  expect(await read({ "README.md": "" })).toEqual({
    exists: false,
    isNamed: false,
    leftovers: [],
    cycle: 0,
    previous: {},
    prompts: [],
    context: [],
  });
});

test("an earlier cycle's number, prompts, documents and authorization are found", async () => {
  const authorization = "{ status: authorized, scope: [test, implement], granted_by: user }";
  const files = inPipeline({
    "cycle.yaml": "cycle:\n  number: 9\n",
    "archives/C2-old/cycle.yaml": "",
    "archives/C10-newer/cycle.yaml": "",
    "config.yaml": `execution:\n  worker_separation:\n    backend: subcodex\n    authorization: ${authorization}\n`,
    "prompts/01-b.md": "",
    "prompts/00-a.md": "",
    "prompts/derived/M01/test.md": "",
    "architecture.md": "x".repeat(100_000),
  });
  expect(await read(files)).toMatchObject({
    exists: true,
    cycle: 10,
    backend: "subcodex",
    authorization: { status: "authorized", scope: ["test", "implement"], granted_by: "user", confirmed_by_user: false },
    prompts: ["00-a.md", "01-b.md"],
    architecture: `${"x".repeat(20_000)}\n[cut short]`,
  });
  expect((await read({ ...files, ".pipeline/cycle.yaml": "cycle: { number: 11 }" })).cycle).toBe(11);
});

test("nothing but the exact words counts as an authorization", async () => {
  const config = "execution: { worker_separation: { authorization: { status: true, confirmed_by_user: 'no' } } }";
  const { authorization } = await read(inPipeline({ "config.yaml": config }));
  expect(authorization).toEqual({ status: "unknown", scope: [], confirmed_by_user: false });
});

test.each([
  [
    ".plan-state",
    "decisions:\n  acceptance_mode: { value: manual, source: cycle_explicit }\n  full_regression: { value: false, source: built_in_default }",
  ],
  [
    ".pipeline/plan-state",
    "p0_configure:\n  user_decisions:\n    acceptance_mode: confirm\n    automation_level: reckless",
  ],
  [".pipeline/archives/C10-newer", "resolved:\n  acceptance_mode: timeout"],
])("the last cycle's decisions are read from %s, less defaults and unknown values", async (folder, text) => {
  const files = { ".pipeline/archives/C9-old/p0-configure.yaml": "worker_separation: off" };
  const { previous } = await read({ ...files, [`${folder}/p0-configure.yaml`]: text });
  expect(previous).toEqual({ acceptance_mode: "manual" });
});

const sources = inPipeline({
  "cycle.yaml": "cycle:\n  context_sources: [debug, .pipeline/reports/01.md, .env, .pipeline/../.env]\n",
  "reports/01.md": "Report",
  "audits/audit-9.md": "Old",
  "audits/audit-10.md": "New",
  "audits/README.md": "About audits",
  "patches/P001-a.md": "# A\n- **Status**: closed",
  "patches/P002-b.md": "# B\n- Status: open",
  "patches/P003-c.md": "# C",
  "patches/P004-d.md": "- 状态：已关闭",
  "archives/C1-a/deferred.yaml": "- one",
  "archives/C2-b/cycle.yaml": "",
  "archives/C3-c/deferred.yaml": "- two",
  "explorations/E001-cache/summary.md": "Summary",
  "explorations/E001-cache/exploration.yaml": "id: E001",
  "explorations/E0011-other/summary.md": "Other",
});

test("each context source gives its own files, and an empty one is still named", async () => {
  expect(pathsOf(await read(sources, ["audit", "patches", "deferred", "debug", "explore:E1", "explore:E2"]))).toEqual({
    audit: ["audits/audit-10.md"],
    patches: ["patches/P002-b.md", "patches/P003-c.md"],
    deferred: ["archives/C1-a/deferred.yaml", "archives/C3-c/deferred.yaml"],
    debug: [],
    "explore:E1": ["explorations/E001-cache/summary.md", "explorations/E001-cache/exploration.yaml"],
    "explore:E2": [],
  });
});

test("the cycle's own sources apply when none is given, and reach nothing outside .pipeline", async () => {
  expect(pathsOf(await read({ ...sources, ".env": "KEY=1" }))).toEqual({
    debug: [],
    ".pipeline/reports/01.md": ["reports/01.md"],
    ".env": [],
    ".pipeline/../.env": [],
  });
  expect((await read(sources, [])).context).toEqual([]);
});

test("a source of very many files is bounded as a whole, and leaves none out in silence", async () => {
  const patches = Array.from({ length: 60 }, (_, number) => [`patches/P${number}.md`, "x".repeat(9000)]);
  const { context } = await read(inPipeline(Object.fromEntries(patches)), ["patches"]);
  expect(context[0]?.files).toHaveLength(60);
  expect(context[0]?.files.map(({ text }) => text).join("").length).toBeLessThan(41_000);
});

test.each([".pipeline/cycle.yaml", ".pipeline/config.yaml", ".plan-state/p0-configure.yaml"])(
  "a broken %s is refused with its line",
  async (file) => {
    await expect(read({ [file]: "a: 1\n\tb: 2\n" })).rejects.toMatchObject({ code: "unreadable-file", file, line: 2 });
  },
);
