import { describe, expect, it } from "vitest";
import { checkPlan } from "../../plan/graph/check-plan.ts";
import { parsePlan } from "../parse-plan.ts";
import { markProgress } from "../progress.ts";

const read = (text, file = "plan.md") => parsePlan(text, file);
const rows = ({ plan }, ...names) => plan.tasks.map((task) => names.map((name) => task[name]));

function mark(text, id, status) {
  const { title } = read(text).plan.tasks.find((task) => task.id === id);
  const task = { id, title, status, reopen: status === "pending" };
  const { changes, missed } = markProgress(Buffer.from(text), "plan.md", [task]);
  expect([missed, changes[0].tasks]).toEqual([[], [id]]);
  return Buffer.from(changes[0].bytes).toString();
}

describe("a Kiro list", () => {
  const kiro = `# Implementation Plan

- [-] 1. Parser
  - [x] 1.1 Tokens
    - _Requirements: 1.2, 2.1_
  - [ ] 1.2 Grammar
  - [ ]* 1.3 Property tests
- [ ] 2. Printer
`;

  it.each([
    ["as Kiro writes it", kiro],
    ["with no indents", kiro.replace(/^ {2}/gm, "")],
    ["after a formatter", kiro.replace("]*", "]\\*")],
    ["in bold", kiro.replace("2. Printer", "**2.** Printer")],
  ])("has its numbers as ids, and its marks as statuses, %s", (_, text) => {
    const reading = read(text, "specs/calculator/tasks.md");
    expect(reading).toMatchObject({ format: "kiro", plan: { goal: "calculator" } });
    expect(rows(reading, "id", "title", "parent", "status")).toEqual([
      ["1", "Parser", undefined, "active"],
      ["1.1", "Tokens", "1", "completed"],
      ["1.2", "Grammar", "1", "pending"],
      ["1.3", "Property tests", "1", "skipped"],
      ["2", "Printer", undefined, "pending"],
    ]);
    expect(reading.plan.tasks[3].meta).toEqual({ optional: true });
    expect(reading.findings).toMatchObject([{ code: "task-held", tasks: ["1.3"] }]);
    expect(checkPlan(reading.plan).verdict).toBe("PROCEED");
  });

  it("keeps the work of a task whose only subtask is a test", () => {
    const reading = read("- [ ] 1. Lexer\n  - Read numbers\n- [ ]* 1.1 Write a property test\n## Ideas\n- [ ] Colours");
    expect(rows(reading, "title", "parent", "status").toSpliced(2, 1)).toEqual([
      ["Lexer", undefined, "pending"],
      ["Write a property test", undefined, "skipped"],
      ["Colours", expect.any(String), "skipped"],
    ]);
  });

  it("takes progress, and keeps the star", () => {
    expect(mark(mark(kiro, "1.3", "completed"), "1", "completed")).toBe(
      kiro.replace("[-]", "[x]").replace("[ ]*", "[x]*"),
    );
  });
});

describe("a superpowers plan", () => {
  const steps = ["Write the failing test", "See it fail", "Write the code", "See it pass", "Commit"];
  const plan = `# Greeting Implementation Plan

**Goal:** Greet visitors by name

## Global Constraints

- No dependencies

### Task 1: Greeter

**Files:**
- Create: \`src/greet.js\`
- Modify: \`src/index.js:3-9\`
- Test: \`test/greet.test.js\`

${steps.map((step, index) => `- [ ] **Step ${index + 1}: ${step}**`).join("\n\n")}

\`\`\`bash
git commit -m "feat: greet by name"
\`\`\`

### Task 1b: Farewell

- [x] **Step 1: Wave**
- [ ] **Step 2: Commit**
`;

  it("has one task for each heading, with its files and steps", () => {
    const reading = read(plan);
    expect(reading).toMatchObject({ format: "superpowers", plan: { goal: "Greet visitors by name" }, findings: [] });
    expect(reading.plan.tasks).toMatchObject([
      {
        ...{ id: "1", title: "Greeter", status: "pending", acceptance: [], commit: "feat: greet by name" },
        writes: ["src/greet.js", "src/index.js", "test/greet.test.js"],
        description: expect.stringMatching(/Step 3: Write the code.*No dependencies/s),
        meta: { implementation: steps.map((title) => ({ title })) },
      },
      { id: "1b", title: "Farewell", status: "active", dependsOn: ["1"] },
    ]);
  });

  it("ticks all the steps of a task, which changes only its status", () => {
    const done = mark(plan, "1", "completed");
    expect(done).toBe(plan.replace(/\[ \](?! \*\*Step 2: Commit)/g, "[x]"));
    expect(read(done).plan.tasks[0]).toEqual({ ...read(plan).plan.tasks[0], status: "completed" });
    expect(mark(done, "1", "pending")).toBe(plan);
  });
});

it("reads and ticks a box that was saved with a terminal's colours", () => {
  const text = "- [ ] T001 Sweep\n\x1b[1;32m- [ ] T002 Dust\x1b[0m\n";
  expect(rows(read(text), "title")).toEqual([["Sweep"], ["Dust"]]);
  expect(mark(text, "T002", "completed")).toBe(text.replace("[ ] T002", "[x] T002"));
});

describe("criteria", () => {
  it.each([
    "## Verification",
    "## ✅ Acceptance Criteria",
    "### Definition of Done",
    "## Success Criteria for the cache",
    "**Success criteria:**",
    "## Test plan",
  ])("are never the tasks of work that is in prose: %s", (label) => {
    const text = `# Cache\n\n## Approach\n\nKeep pages in a map.\n\n${label}\n\n- [ ] A second call is quick\n`;
    expect(() => read(text)).toThrow(/plan --from/);
  });

  it("belong to the task above them, and hold its status if nothing else does", () => {
    const text = "## Task 1: Cache\n**Acceptance:**\n- [x] Quick\n## Task 2: Expiry\n### Verification\n- [ ] Fresh\n";
    expect(rows(read(text), "id", "status", "acceptance")).toEqual([
      ["1", "completed", ["Quick"]],
      ["2", "pending", ["Fresh"]],
    ]);
    expect(mark(text, "2", "completed")).toBe(text.replace("[ ]", "[x]"));
  });

  it("go to the last task if they are the whole plan's", () => {
    const text =
      "# Cache\n- [ ] Store\n  - Done when:\n    - [ ] Kept\n- [ ] Expire\n## Definition of Done\n- [ ] Quick";
    expect(rows(read(text), "title", "acceptance")).toEqual([
      ["Store", ["Kept"]],
      ["Expire", ["Once the whole plan is done: Quick"]],
    ]);
  });

  it("leave numbered tasks under such a heading alone", () => {
    const reading = read("## 1. Cache\n- [ ] 1.1 Store\n## Verification\n- [ ] 2.1 Measure it", "tasks.md");
    expect(checkPlan(reading.plan).waves).toEqual([["1.1"], ["2.1"]]);
  });
});

it.each([
  ["plan.md", "# Chores\n- [ ] Sweep\n- [ ] Dust", "markdown"],
  ["tasks.md", "## Tests\n- [ ] Cover the parser", "markdown"],
  ["openspec/changes/a/tasks.md", "- [ ] Sweep", "openspec"],
  [".kiro/specs/a/tasks.md", "- [ ] 1. Sweep", "kiro"],
])("reads %s by its content and folder", (file, text, format) => {
  expect(read(text, file).format).toBe(format);
});

it.each([
  ["a.plan.md", "---\ntodos:\n  - id: a\n    status: completed\n---\n### Task 1: Sweep", /front matter/],
  ["01-PLAN.md", '<task type="auto">\n<name>Sweep</name>\n</task>\n- [ ] It is clean', /XML/],
  ["ROADMAP.md", "## Phases\n- [ ] Phase 1: Sweep\n### Phase 1: Sweep\n- [ ] Hall", /stands for a section/],
  [
    "plan.md",
    "## Step 1: Sweep\nUse the broom.\n## Step 2: Dust\n- [ ] Shelves",
    /:1: This part of the work is in prose/,
  ],
  ["plan.md", `## Vorgehen\n${"Erst fegen, dann wischen. ".repeat(50)}\n## Abnahme\n- [ ] Sauber`, /seem to check/],
  ["plan.md", "## Greeter\n- [ ] **Step 1: Test**\n- [ ] **Step 2: Commit**", /is a step/],
  ["prd.json", '{ "userStories": [{ "id": "US-1", "title": "Sweep" }] }', /list of "tasks"/],
  ["prd.json", '{ "tasks": [{ "id": "1", "title": "Sweep", "passes": true }] }', /passes/],
  ["tasks.json", '{ "tasks": [{ "id": "1", "title": "Sweep", "passes": true }] }', /passes/],
  ["issues.jsonl", '{ "id": "a" }\n{ "id": "b" }', /JSON Lines/],
  ["issue", "The hall is dusty: sweep it.\n\nThanks: Ada", /no list of tasks/],
])("leaves %s to a planner, and says why: %#", (file, text, reason) => {
  expect(() => read(text, file)).toThrow(new RegExp(`${reason.source}.*plan --from`));
});
