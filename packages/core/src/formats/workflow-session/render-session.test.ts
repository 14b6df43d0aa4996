import fc from "fast-check";
import { marked } from "marked";
import { expect, it } from "vitest";
import { planOf } from "../../graph/test-support.ts";
import { approaches, definePlan, taskStatuses } from "../../plan/plan.ts";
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

it("keeps text as text in Markdown", () => {
  const tags = (text) => {
    const plan = definePlan({ tasks: [{ id: "a", title: text, description: text, acceptance: text, verify: text }] });
    const design = { summary: `${text}!`, approach: text, decisions: [text], risks: [text] };
    const files = render({ goal: text, plan, design, summaries: { a: { summary: text, files: [text] } } });
    const pages = Object.keys(files).filter((file) => file.endsWith(".md"));
    return pages.map((file) => marked.parse(files[file]).match(/<[^>]*>/g));
  };
  fc.assert(
    fc.property(lines, (text) => void expect(tags(text)).toEqual(tags("plain"))),
    { seed: 6, numRuns: 300, examples: [["a\n:-"]] },
  );
});

it("reads back the plan that it wrote", () => {
  const list = (item) => fc.array(item, { maxLength: 2 });
  const id = fc.oneof(fc.constantFrom("1", "1.1", "1.10", "a", "A"), line).map((text) => text.trim());
  const task = fc.record(
    {
      id,
      title: lines,
      description: fc.oneof(lines, fc.constant("")),
      status: fc.constantFrom(...taskStatuses),
      dependsOn: list(id),
      parent: id,
      writes: list(line),
      configures: list(line),
      verify: list(fc.record({ run: lines, cwd: line }, { requiredKeys: ["run"] })),
      acceptance: list(lines),
      approach: fc.constantFrom(...approaches),
      focusPaths: list(line),
      artifacts: list(fc.record({ path: line, priority: line, usage: line }, { requiredKeys: ["path"] })),
      techStack: list(line),
      meta: fc.dictionary(fc.constantFrom("depends_on", "files", "meta"), fc.oneof(line, fc.nat(), list(line))),
    },
    { requiredKeys: ["id", "title"] },
  );
  const input = fc.record({
    goal: fc.oneof(lines, fc.constant("")),
    tasks: fc.uniqueArray(task, { selector: (t) => t.id }),
  });
  fc.assert(
    fc.property(input.map(definePlan), (plan) => {
      expect(parseSession(render({ plan }))).toEqual({ format: "ccw", plan, findings: [] });
    }),
    { seed: 8, numRuns: 300 },
  );
});
