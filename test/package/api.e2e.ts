import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import umbrella from "../../package.json";
import temporal from "../../packages/temporal/package.json";
import { reportApi } from "./api-report.ts";

function entriesOf(folder: string, name: string, exports: Record<string, string>): Record<string, string> {
  const declarations = (file: string) => fileURLToPath(new URL(folder + file.replace(/js$/, "d.ts"), import.meta.url));
  const modules = Object.entries(exports).filter(([, file]) => file.endsWith(".js"));
  return Object.fromEntries(modules.map(([path, file]) => [path.replace(".", name), declarations(file)]));
}

const report = reportApi({
  // Core comes first, since the main entry repeats it.
  ...entriesOf("../../", umbrella.name, { "./core": umbrella.exports["./core"] }),
  ...entriesOf("../../", umbrella.name, umbrella.exports),
  ...entriesOf("../../packages/temporal/", temporal.name, temporal.exports),
});

test("the public API is as its report says. If the change is meant, run: npm run api:update", async () => {
  const head = "# The public API\n\nMade by `npm run api:update`. CI fails when the build differs from it.\n\n";
  await expect(head + report.text).toMatchFileSnapshot("../../API.md");
});

test("every type that a public declaration names is exported", () => {
  expect(report.unexported).toEqual([]);
});
