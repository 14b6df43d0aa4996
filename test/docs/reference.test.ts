import { join } from "node:path";
import { expect, test } from "vitest";
import { stopDescriptions } from "../../scripts/code-descriptions.ts";
import { commandReference, errorReference, settingsReference, stopReference } from "../../scripts/reference.ts";
import { filesIn, read, root } from "./pages.ts";

const generated = /(?<=<!-- npm run docs:update -->\n).*?(?=<!-- end -->)/gs;

test.each([
  ["docs/cli.md", [commandReference]],
  ["docs/settings.md", [settingsReference]],
  ["docs/errors.md", [stopReference, errorReference]],
])("%s is up to date (npm run docs:update)", async (page, parts) => {
  const text = read(page);
  expect(text.match(generated)).toHaveLength(parts.length);
  const filled = parts.map((part) => `\n${part()}\n\n`);
  await expect(text.replace(generated, () => filled.shift() ?? "")).toMatchFileSnapshot(join(root, page));
});

// `stop` takes any message, so the type checker cannot tell.
test("every stop in the source is described, with its status", () => {
  const stops = filesIn("packages/core/src")
    .filter((file) => /(?<!\.test|test-support)\.ts$/.test(file))
    .flatMap((file) => [...read(file).matchAll(/\bstop\(\s*"(\w+)",\s*message\(\s*"(?!error")(.+?)"/g)])
    .map(([, status, code]) => `${code} ${status}`);
  const described = Object.entries(stopDescriptions).map(([code, [status]]) => `${code} ${status}`);
  expect(stops).toContain("plan-blocked blocked");
  expect(stops.filter((stop) => !described.includes(stop))).toEqual([]);
});
