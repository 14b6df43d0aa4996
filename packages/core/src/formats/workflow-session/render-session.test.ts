import fc from "fast-check";
import { marked } from "marked";
import { expect, it } from "vitest";
import { markdownText } from "../../base/markdown.ts";
import { planOf } from "../../plan/graph/test-support.ts";
import { definePlan } from "../../plan/plan.ts";
import { approaches, taskStatuses } from "../../plan/plan-schema.ts";
import { parseSession } from "./parse-session.ts";
import { renderSession } from "./render-session.ts";

const render = (fields) =>
  renderSession({ id: "WFS-limit", goal: "Limit", createdAt: 0, status: "planning", summaries: {}, ...fields });

it("starts a session with its notes and a time in UTC", () => {
  const files = render({ context: { critical_files: [{ path: "a.ts", reason: "Entry" }], conflict_risk: "low" } });
  expect(Object.keys(files).sort()).toEqual([
    ".process/context-package.json",
    "planning-notes.md",
    "workflow-session.json",
  ]);
  expect(JSON.parse(files["workflow-session.json"])).toEqual({
    session_id: "WFS-limit",
    status: "planning",
    created_at: "1970-01-01T00:00:00.000Z",
    task_description: "Limit",
  });
  expect(files["planning-notes.md"]).toContain("- Critical files:\n  - a.ts: Entry\n- Conflict risk: low\n");
});

it("lists parents, progress and summaries, and leaves out sections with nothing to say", () => {
  const plan = planOf({
    api: {},
    docs: { dependsOn: "api", status: "blocked" },
    read: { parent: "api", status: "completed", writes: "a.ts" },
    write: { parent: "api", writes: "b.ts", verify: "npm test" },
  });
  const files = render({ plan, summaries: { read: { summary: "Added it", files: ["a.ts"] } } });
  expect(files["TODO_LIST.md"]).toContain(
    [
      "- ▸ **api**: api → [task](./.task/api.json)",
      "  - [x] **read**: read → [task](./.task/read.json) | [summary](./.summaries/read-summary.md)",
      "  - [ ] **write**: write → [task](./.task/write.json)",
      "- [ ] **docs**: docs (blocked) → [task](./.task/docs.json)",
    ].join("\n"),
  );
  expect(files[".summaries/read-summary.md"]).toContain(
    "## Files Modified\n\n- `a.ts`\n\n## Content Added\n\nAdded it",
  );
  expect(files["IMPL_PLAN.md"].match(/^## .*/gm)).toEqual([
    "## Requirements Summary",
    "## Task Breakdown",
    "## Implementation Strategy",
  ]);
  expect(files["IMPL_PLAN.md"]).toContain("Phased:\n\n1. read, write\n2. docs");
  expect(JSON.parse(files["plan.json"])).toMatchObject({ task_ids: ["api", "docs", "read", "write"], task_count: 4 });
});

it("gives every id a safe file name of its own", () => {
  const ids = ["../../x", "a/b", "a", "A", "CON", ".hidden", "限流", "限制", "x".repeat(300), "constructor"];
  const files = render({ plan: definePlan({ tasks: ids.map((id) => ({ id, title: "T" })) }) });
  const names = Object.keys(files).filter((file) => /^\.task\/(?!con\.)\w[\w.-]{0,80}\.json$/i.test(file));
  expect(new Set(names.map((name) => name.toLowerCase())).size).toBe(ids.length);
  expect(Object.keys(files)).toHaveLength(ids.length + 5);
});

const awkward = fc.constantFrom(..."aB1 .:/\\*_`[]()<>#-+=|~&!限", "<b>", "&amp;", "1. ", "---", "```", "[x]", "a_b");
const line = fc.string({ unit: awkward, minLength: 1, maxLength: 6 }).filter((text) => text.trim() !== "");
const lines = fc.array(line, { minLength: 1, maxLength: 3 }).map((parts) => parts.join("\n"));

it.each(["flat", "nested"])("keeps text as text in the Markdown of the %s shape", (shape) => {
  const tags = (text) => {
    const plan = definePlan({ tasks: [{ id: "a", title: text, description: text, acceptance: text, verify: text }] });
    const design = { summary: `${text}!`, approach: text, decisions: [text], risks: [text] };
    const conflict = { area: text, description: text, impact: text, severity: "high", strategy: "adapt" };
    const files = render({
      ...{ goal: text, plan, design, shape, summaries: { a: { summary: text, files: [text] } } },
      context: { patterns: [text], constraints: [text], critical_files: [{ path: text, module: text }] },
      conflicts: { summary: text, conflicts: [{ ...conflict, decision: "refactor" }], resolvedAt: 0 },
      replans: [{ at: 0, reason: text, scope: "edit", before: { goal: "G", tasks: [] }, changes: [text], removed: [] }],
    });
    const pages = Object.keys(files).filter((file) => file.endsWith(".md"));
    return pages.map((file) => marked.parse(files[file]).match(/<[^>]*>/g));
  };
  const plain = tags("plain");
  fc.assert(
    fc.property(lines, (text) => void expect(tags(text)).toEqual(plain)),
    { seed: 6, numRuns: 150, examples: [["a\n:-"]] },
  );
});

it("reads back the plan that it wrote", () => {
  const list = (item) => fc.array(item, { maxLength: 2 });
  const id = fc.oneof(fc.constantFrom("1", "1.1", "1.10", "a", "A"), line).map((text) => text.trim());
  const path = line.filter((text) => !text.trim().startsWith("!"));
  const step = fc.record({ title: line, step: fc.nat(), command: line }, { requiredKeys: ["title"] });
  const metaKeys = "depends_on files meta type agent pre_analysis implementation flow_control status_history".split(
    " ",
  );
  const task = fc.record(
    {
      id,
      title: lines,
      description: fc.oneof(lines, fc.constantFrom("", "a\n\n\n- b\n\n")),
      status: fc.constantFrom(...taskStatuses),
      dependsOn: list(id),
      parent: id,
      writes: list(path),
      configures: list(path),
      verify: list(fc.record({ run: lines, cwd: line }, { requiredKeys: ["run"] })),
      acceptance: list(lines),
      approach: fc.constantFrom(...approaches),
      focusPaths: list(path),
      artifacts: list(fc.record({ path: line, priority: line, usage: line }, { requiredKeys: ["path"] })),
      techStack: list(line),
      writesAreHints: fc.boolean(),
      meta: fc.dictionary(
        fc.constantFrom(...metaKeys),
        fc.oneof(line, fc.constant("docs"), fc.nat(), list(line), list(step), fc.record({ pre_analysis: list(step) })),
      ),
    },
    { requiredKeys: ["id", "title"] },
  );
  const view = fc.record({
    shape: fc.constantFrom("flat", "nested"),
    cliExecute: fc.boolean(),
    context: fc.constantFrom(undefined, { conflict_risk: "low", patterns: ["Use tabs"] }),
    times: fc.constant({ a: { startedAt: 1, endedAt: 2 } }),
  });
  const input = fc.record({
    goal: fc.oneof(lines, fc.constant("")),
    tasks: fc.uniqueArray(task, { selector: (t) => t.id }),
  });
  fc.assert(
    fc.property(input.map(definePlan), view, (plan, fields) => {
      // A TODO list cannot tell an id from another that is spelt like its escaped form, such as `=` and `\=`.
      fc.pre(
        !plan.tasks.some(({ id }) => plan.tasks.some((other) => other.id !== id && other.id === markdownText(id))),
      );
      expect(parseSession(render({ plan, ...fields }))).toEqual({ format: "ccw", plan, findings: [] });
    }),
    { seed: 8, numRuns: 200 },
  );
});
