import { describe, expect, it } from "vitest";
import { checkPlan } from "../../plan/graph/check-plan.ts";
import { parsePlan } from "../parse-plan.ts";

const read = (...lines) => parsePlan(lines.join("\n"), "tasks.md");
const field = ({ plan }, name) => Object.fromEntries(plan.tasks.map((task) => [task.id, task[name]]));
const found = ({ findings }) => findings.map(({ code, message }) => `${code} ${/^Line (\d+)/.exec(message)[1]}`);

const specKit = `---
description: "Tasks"
---
# Tasks: Lending library

## Format: \`[ID] [P?] Description\`
- [P] tasks = different files

## Phase 1: Setup

- [X] T001 Create the layout
- [ ] T002 [P] Lint rules in config/lint.toml
- [ ] T003 [P] Loan model in \`src/loan.py\`
  - with a due date
- [ ] T003.5 Wire them up

---

## Phase 2: User Story 1

**Goal**: Members borrow books
**Independent Test**: Run \`make borrow\` and see a loan

### Tests
- [ ] T004 [P] [US1] Test in tests/test_borrow.py

### Implementation
- [ ] T005 [P] [US1] Borrow in src/borrow.py
`;

describe("a Spec Kit list", () => {
  it("runs phases in order, and only neighbours marked [P] together", () => {
    const reading = read(specKit);
    expect(reading).toMatchObject({ format: "speckit", plan: { goal: "Lending library" }, findings: [] });
    expect(checkPlan(reading.plan)).toMatchObject({
      verdict: "PROCEED",
      waves: [["T001"], ["T002", "T003"], ["T003.5"], ["T004"], ["T005"]],
    });
    expect(field(reading, "dependsOn")).toMatchObject({ "phase-2": ["phase-1"], T004: [], T005: [] });
  });

  it("keeps each task's status, details, story and paths, and runs none of its text", () => {
    const tasks = Object.fromEntries(read(specKit).plan.tasks.map((task) => [task.id, task]));
    expect(tasks).toMatchObject({
      T001: { status: "completed", title: "Create the layout", parent: "phase-1", writes: [] },
      T003: { status: "pending", description: "- with a due date", writes: ["src/loan.py"], writesAreHints: true },
      T005: { title: "Borrow in src/borrow.py", meta: { parallel: true, stories: ["US1"] } },
      "phase-2": {
        description: "Phase 2: User Story 1\n\n**Goal**: Members borrow books",
        acceptance: ["Once all parts of phase-2 are done: Run `make borrow` and see a loan"],
        verify: [],
      },
    });
  });

  it.each([
    ["CRLF", specKit.replaceAll("\n", "\r\n")],
    ["a byte-order mark", `\uFEFF${specKit}`],
    ["a fence around it all", `\`\`\`markdown\n${specKit}\`\`\`\n`],
    ["stars and bold ids", specKit.replace(/^- \[(.)\] (T[\d.]+)/gm, "* [$1] **$2**:")],
    ["ids in brackets", specKit.replace(/\] (T[\d.]+)/g, "] [$1]")],
    ["marks before ids", specKit.replace(/(T\d+) \[P\]/g, "[P] $1")],
    ["sloppy boxes", specKit.replaceAll("- [ ]", "-[]").replace("[X]", "[ x ]")],
    ["no-break spaces", specKit.replaceAll("- [ ] ", "-\u00a0[\u00a0]\u00a0")],
    ["Windows paths", specKit.replace("src/loan", "src\\loan")],
    ["underlined headings", specKit.replace(/^## (Phase.*)/gm, "$1\n-----")],
  ])("reads the same with %s", (_, text) => {
    const shape = ({ plan }) => plan.tasks.map(({ title, ...task }) => ({ ...task, title: title.replace("\\", "/") }));
    expect(shape(read(text))).toEqual(shape(read(specKit)));
  });

  it("does not run [P] tasks together across a line that stands for a heading", () => {
    const reading = read("- [ ] T001 [P] A", "", "**Later**", "- [ ] T002 [P] B");
    expect(field(reading, "dependsOn").T002).toEqual(["T001"]);
  });

  it("reads headings that have a Status line, with their boxes as criteria", () => {
    const reading = read(
      "## Phase 0: Start",
      "### Task 0.1: Schema",
      "**Status**: ✅ Complete",
      "### Task 0.2: Queries",
      "- **Status:** In Progress",
      "**Files**:",
      "- db/queries.sql",
      "#### Acceptance Criteria",
      "- [x] Fast",
      "- [ ] Correct",
      "### Tidy up",
      "Status: ⬜ Not started",
      "### Task 0.4: Ship",
      "Status: Pondering",
    );
    expect(reading.format).toBe("speckit");
    expect(reading.plan.tasks.slice(1)).toMatchObject([
      { id: "0.1", title: "Schema", status: "completed" },
      { id: "0.2", status: "active", dependsOn: ["0.1"], writes: ["db/queries.sql"], acceptance: ["Fast", "Correct"] },
      { title: "Tidy up", status: "pending" },
      { id: "0.4", status: "pending" },
    ]);
    expect(found(reading)).toEqual(["unknown-status 14"]);
  });

  it("skips the checklist that is about the list itself, and says so", () => {
    const reading = read("## Phase 1", "- [ ] T001 A", "## Validation Checklist", "- [ ] Every task names a file");
    expect(reading.plan.tasks.map(({ status }) => status)).toEqual(["pending", "pending", "pending", "skipped"]);
    expect(found(reading)).toEqual(["task-held 3"]);
  });
});

describe("stated dependencies", () => {
  const list = ["- [ ] T001 [P] A", "- [ ] T002 [P] B", "- [ ] T003 [P] C", "- [ ] T004 D", "## Dependencies"];

  it.each([
    ["T003 depends on T001, T002", { T003: ["T001", "T002"] }],
    ["**T001-T002** block T003 (models before services)", { T003: ["T001", "T002"] }],
    ["Models (T001) before views (T002)", { T002: ["T001"] }],
    ["T001 → T002 → T003", { T002: ["T001"], T003: ["T002"] }],
    ["T001 is blocked by T002; T003 needs T001", { T001: ["T002"], T003: ["T001"] }],
    ["T003 依赖于 T001", { T003: ["T001"] }],
    ["T003 does not depend on T001", {}],
    ["T002 and T003 can run in parallel after T001", {}],
    ["T002 depends on T001 before T003", {}],
  ])("reads %j", (sentence, edges) => {
    const reading = read(...list, `- ${sentence}`);
    expect(field(reading, "dependsOn")).toEqual({
      T001: [],
      T002: [],
      T003: [],
      T004: ["T001", "T002", "T003"],
      ...edges,
    });
    expect(reading.findings).toEqual([]);
  });

  it("reads those on a task's own lines", () => {
    const reading = read(
      "- [ ] T001 [P] A",
      "- [ ] T002 [P] B (depends on T001)",
      "- [ ] T003 [P] C",
      "  - After: T002",
    );
    expect(field(reading, "dependsOn")).toEqual({ T001: [], T002: ["T001"], T003: ["T002"] });
  });

  it.each(["T001 depends on T004", "T004 depends on T040"])("reports %j, which it cannot follow", (sentence) => {
    const reading = read(...list, `- ${sentence}`);
    expect(found(reading)).toEqual(["ignored-dependency 6"]);
    expect(checkPlan(reading.plan).findings).toEqual([]);
  });
});

describe("an OpenSpec list", () => {
  it("runs numbered boxes one after another", () => {
    const reading = read("## 1. Store", "- [x] 1.1 A", "- [ ] 1.10 B", "## 2. View", "### 2.1 Page", "- [ ] 2.1 C");
    expect(reading).toMatchObject({ format: "openspec", findings: [] });
    expect(checkPlan(reading.plan).waves).toEqual([["1.1"], ["1.10"], ["2.1"]]);
  });

  it("gives boxes without ids ones that outlast ticks and new neighbours", () => {
    const ids = (...boxes) => read("## Work", ...boxes).plan.tasks.map(({ id }) => id);
    const before = ids("- [ ] S3 upload", "- [ ] 写测试", "- [ ] Test it", "- [ ] Test it");
    expect(new Set(before).size).toBe(5);
    const after = ids("- [ ] New", "- [x] S3 upload ✅", "- [X] 写测试", "- [ ] Test it", "- [x] Test it");
    expect(after.toSpliced(1, 1)).toEqual(before);
  });

  it("makes a box with boxes under it their parent", () => {
    const { plan } = read("- [ ] **TASK-Q.1**: Cache", "  - File: `cache.ts`", "  - [x] Get", "   - [ ] Set");
    expect(plan.tasks).toMatchObject([
      { id: "TASK-Q.1", description: "Cache\n\n- File: `cache.ts`", writes: ["cache.ts"] },
      { title: "Get", parent: "TASK-Q.1", status: "completed" },
      { title: "Set", parent: "TASK-Q.1", writesAreHints: true },
    ]);
  });
});

it.each([
  ["Edit src/a.ts, then (docs/b.md) and README.md.", ["src/a.ts", "docs/b.md", "README.md"]],
  ["Fix `app/(shop)/[id]/page.tsx:12` and tests/unit/", ["app/(shop)/[id]/page.tsx", "tests/unit"]],
  ["在src/a.py中实现，见 `docs/设计.md`", ["src/a.py", "docs/设计.md"]],
  ["Serve /api/users.json from https://example.com/a.js or github.com/a/b.git", []],
  ["Read ../x/a.ts, `~/.zshrc`, C:\\a\\b.ts, $HOME/a.sh, .git/hooks/a.sh and @scope/a.js", []],
  ["Use Node.js and/or `user.ts` for I/O, e.g. v1.2/2.0", []],
])("guesses only project paths from %j", (title, writes) => {
  expect(field(read(`- [ ] T001 ${title}`), "writes").T001).toEqual(writes);
});

it("takes no box in a fence, a comment or a link for a task", () => {
  const reading = read(
    "- [ ] T001 Parse `<!--` <!-- a note -->",
    "````md",
    "```js",
    "- [ ] T002 No",
    "```",
    "````",
    "Text <!--",
    "- [ ] T003 No",
    "-->",
    "~~~",
    "- [ ] T001 No",
    "~~~",
    "- [x](https://example.com)",
    "- [ ] T004 Yes",
  );
  expect(field(reading, "title")).toEqual({ T001: "Parse `<!--`", T004: "Yes" });
  expect(reading.findings).toEqual([]);
});

it.each([
  ["- [ ] T001 Again", "duplicate-id 2"],
  ["- [~] T002 Half done", "unknown-status 2"],
  ["- T002 Lost its box", "missing-task 2"],
  ["- [P] T002 Lost its box", "missing-task 2"],
  ["  - [ ] Open under a ticked box", "task-held 1"],
])("reports %j with its line", (line, finding) => {
  expect(found(read("- [x] T001 A", line))).toEqual([finding]);
});

it("skips a task that is struck through", () => {
  expect(read("- [ ] ~~T001 Old~~ (dropped)").plan.tasks).toMatchObject([{ id: "T001", status: "skipped" }]);
});

it.each([
  ["- [ ] A\n```\n- [ ] B", /tasks.md:2: This code fence is not closed/],
  ["- [ ] A\n```sh\n- [ ] B\n```sh\nls\n```", /tasks.md:2: This code fence is not closed/],
  ["- [ ] A\n\n<!--\n- [ ] B", /tasks.md:3: This comment is not closed/],
  ["# Notes", /no boxes or task headings here.*plan --from/],
])("refuses %j", (text, message) => {
  expect(() => read(text)).toThrow(message);
});

it.each([
  ["v", "completed", []],
  ["done", "completed", []],
  ["WIP", "active", []],
  ["o", "pending", ["unknown-status 2"]],
])("never drops a box marked [%s]", (mark, status, findings) => {
  const reading = read("- [ ] Sweep", `- [${mark}] Dust`, "- [Story] marks a story");
  expect(reading.plan.tasks).toMatchObject([{ title: "Sweep" }, { title: "Dust", status }]);
  expect(found(reading)).toEqual(findings);
});

it("takes no review note for a task that lost its box", () => {
  const reading = read("- [ ] T001 A (after TEST-001)", "## Review", "1. **TEST-001 (Medium)**: One case is thin");
  expect([reading.findings, reading.plan.tasks.length]).toEqual([[], 1]);
});

it.each(["sh", ""])("reads every task beside a quoted file that has a fence of its own: %j", (language) => {
  const quoted = [
    "```markdown",
    "# Usage",
    "",
    `\`\`\`${language}`,
    "# Install",
    "- [ ] T009 No",
    "```",
    "",
    "- [ ] T008 No",
    "```",
  ];
  const reading = read("- [ ] T001 A", ...quoted, "- [ ] T002 B", "```sh", "ls", "```", "- [ ] T003 C");
  expect([Object.keys(field(reading, "title")), reading.findings]).toEqual([["T001", "T002", "T003"], []]);
});
