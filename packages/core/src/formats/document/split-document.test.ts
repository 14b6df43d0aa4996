import { expect, it } from "vitest";
import { splitDocument } from "./split-document.ts";

const partsOf = (file, text) =>
  splitDocument(text, file).parts.map(({ title, state }) => (state ? `${title} (${state})` : title));

const stories = [
  { id: "US-1", title: "Sweep", passes: true },
  { id: "US-2", title: "Dust", passes: false },
];

it.each([
  ["prd.json", JSON.stringify({ project: "Home", stories }), ["Home", "US-1: Sweep (finished)", "US-2: Dust (open)"]],
  [
    "issues.jsonl",
    '{"id":"h-1","title":"Sweep","status":"closed"}\r\n\r\n{"id":"h-2","title":"Dust","status":"blocked"}\r\n',
    ["h-1: Sweep (finished)", "h-2: Dust (open)"],
  ],
  [
    "home.plan.md",
    "---\nname: Home\ntodos:\n  - { id: a, content: Sweep, status: completed }\n---\n# Home\n## Why\nDust.",
    ["Home", "a: Sweep (finished)", "Why"],
  ],
  [
    "01-PLAN.md",
    '<objective>\nClean.\n</objective>\n<tasks>\n<task type="auto">\n<name>Sweep</name>\n<action>\nGo.\n</action>\n</task>\n</tasks>',
    ["objective", "Sweep (open)"],
  ],
  [
    "story.md",
    "## Tasks\n- [x] Sweep\n  - [x] Hall\n- [ ] Dust\n  - [x] Shelves\n  - [ ] Lamps\n- [x] Mop\n\nThen air the rooms.",
    ["Sweep (finished)", "Dust (open)", "Shelves (finished)", "Lamps (open)", "Mop (finished)", "Then air the rooms."],
  ],
  [
    "plan.md",
    "# Home\n## Sweep — DONE\nAll.\n### Hall\nToo.\n## Dust\n1. Shelves\n```\n# no part\n```\n2. Lamps",
    ["Sweep — DONE (finished)", "Hall (finished)", "1. Shelves", "2. Lamps"],
  ],
  [
    "ornaments.md",
    "## ✅ Phase 1\nSweep.\n## ✅ Done\nMop.\n## ✅ Tasks\n1. ✅ Air\n2. Dust\n## ✅ 5. Success Criteria\n1. ✅ No dust",
    ["✅ Phase 1 (finished)", "✅ Done (finished)", "1. ✅ Air (finished)", "2. Dust", "1. ✅ No dust"],
  ],
  ["todo.jsonl", '// Today\n{"what":"Mop","done":true}', ['{"what":"Mop","done":true} (finished)']],
  [
    "issue.md",
    "# Clean up\nIt is dusty.\n- Sweep\n  - the hall\n- **Dust** shelves\n* * *\n## Mop — DONE\n- Kitchen",
    ["Clean up", "Sweep", "Dust shelves", "Kitchen (finished)"],
  ],
  ["status.md", "## Sweep\n- Owner: me\n- Status: done\n## Dust\n- Lamps", ["Sweep (finished)", "Dust"]],
  ["issue.txt", "The hall is dusty\n\nSweep it,\nplease.", ["The hall is dusty", "Sweep it,"]],
])("finds the parts of %s, and which are finished", (file, text, parts) => {
  expect(partsOf(file, text)).toEqual(parts);
});

it("loses no text, not even a comment", () => {
  const text = "<!-- first -->\n# Home\n\n## Sweep\n- [ ] Hall\n\n## Empty\n## Dust\n1. Lamps\n\nThanks";
  const kept = splitDocument(text, "plan.md").parts.map((part) => part.text);
  expect(kept.join("").replace(/\s/g, "")).toBe(text.replace(/\s/g, ""));
});

it.each([
  ["plan.md", " \n", /is empty/],
  ["plan.md", "word ".repeat(90_000), /400,000 characters/],
  ["issues.jsonl", '{"title":"Sweep"}\n{"title":', /issues.jsonl:2: This line is no JSON/],
])("refuses a %s that no planner could use: %#", (file, text, message) => {
  expect(() => splitDocument(text, file)).toThrow(message);
});

it("names a plan in XML by its objective, and a task with no name by its first words", () => {
  const text =
    '<objective>\nClean the hall.\n</objective>\n<task type="check">\n<what>Look</what>\n</task>\n<end>\n- [ ] Clean\n</end>';
  expect(splitDocument(text, "01-PLAN.md").title).toBe("Clean the hall.");
  expect(partsOf("01-PLAN.md", text)).toEqual(["objective", "Look (open)", "Clean (open)"]);
});
