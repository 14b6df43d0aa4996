import { stripVTControlCharacters } from "node:util";
import stringWidth from "string-width";
import { expect, test } from "vitest";
import { showMarkdown } from "./show-markdown.ts";

test("headings, lists and escapes lose their markup", () => {
  const source =
    "## Plan: a\\_b\n\n- **one** first\n  - runs `npm test`\n- [x] two\n\n3. three\n7. seven\n\n```sh\nls\n```";
  expect(showMarkdown(source)).toBe(
    "Plan: a_b\n\n• one first\n  • runs `npm test`\n• [x] two\n\n3. three\n7. seven\n\n  ls",
  );
});

test.each([
  "`` echo `date` \\* **a** &amp; <b> ``",
  "<!-- a comment -->",
  "<script>\nalert(1)\n</script>",
  "[label](target) ![image](source)",
  "[name]: target\n[name]: again",
  "| a |\n|---|\n| b | surplus |",
  "| a |\n|---|\n| b | \\| |",
  "| a | b |\n|---|---|\n| `ls | sh` |",
  "src/**/a/**/b, __init__.py, *.js *.ts, ~a~ &lt;",
])("%j is shown whole", (source) => {
  expect(showMarkdown(source)).toBe(source);
});

test("a code block keeps every character, and its escapes are harmless", () => {
  expect(showMarkdown("    # a \\* b\n    - c\r\x1b[2K")).toBe("  # a \\* b\n  - c␍␛[2K");
  expect(showMarkdown("``` rm -rf x\nls\n```")).toBe("  rm -rf x\n  ls");
});

test("colour marks emphasis and code", () => {
  expect(showMarkdown("**a** `b`", { color: true })).toBe("\x1b[1ma\x1b[22m \x1b[36m`b`\x1b[39m");
});

const table = `| # | Action | Files |
|---|---|---|
| 1 | 添加问候函数，并在首页显示访客的名字 | \`a\\|b.js\` |
| 2 | Say **how** to use a\\_b in the manual | \`docs/usage.md\` |`;

test.each([
  [
    80,
    "#  Action                                Files",
    "─  ────────────────────────────────────  ───────────────",
    "1  添加问候函数，并在首页显示访客的名字  `a|b.js`",
    "2  Say how to use a_b in the manual      `docs/usage.md`",
  ],
  [
    44,
    "#  Action                    Files",
    "─  ────────────────────────  ───────────────",
    "1  添加问候函数，并在首页显  `a|b.js`",
    "   示访客的名字",
    "2  Say how to use a_b in     `docs/usage.md`",
    "   the manual",
  ],
  [
    36,
    "#       1",
    "Action  添加问候函数，并在首页显示访",
    "        客的名字",
    "Files   `a|b.js`",
    "",
    "#       2",
    "Action  Say how to use a_b in the",
    "        manual",
    "Files   `docs/usage.md`",
  ],
  [
    26,
    "#: 1",
    "Action: 添加问候函数，并",
    "  在首页显示访客的名字",
    "Files: `a|b.js`",
    "",
    "#: 2",
    "Action: Say how to use",
    "  a_b in the manual",
    "Files: `docs/usage.md`",
  ],
])("a table is laid out for %i columns", (width, ...lines) => {
  expect(showMarkdown(table, { width }).split("\n")).toEqual(lines);
});

test.each([false, true])("with colour %s, a table fits every width and loses no character", (color) => {
  const characters = (text) => [...stripVTControlCharacters(text).replace(/[\s─:]|#|Action|Files/g, "")].sort();
  for (let width = 20; width <= 60; width += 1) {
    const shown = showMarkdown(table, { width, color });
    expect(Math.max(...shown.split("\n").map((line) => stringWidth(line)))).toBeLessThanOrEqual(width);
    expect(characters(shown)).toEqual(characters(showMarkdown(table)));
  }
});
