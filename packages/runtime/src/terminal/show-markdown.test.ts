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
