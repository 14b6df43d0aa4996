import type { Project } from "../ports/repository.ts";
import type { Settings } from "../settings/settings.ts";
import { ecosystems } from "./ecosystems/index.ts";
import { isManifest } from "./manifests.ts";
import { isTestAsset, isTestConfiguration, isTestFile } from "./patterns.ts";

const mostListed = 5000;
const mostRead = 20;

/** Finds a project's test files, and the commands by which it says that it works. */
export async function surveyTests(
  paths: string[],
  settings: Settings,
  read: (paths: string[]) => Promise<string[]>,
): Promise<Pick<Project, "checks" | "tests" | "compose">> {
  const tests = paths.filter((path) => isTestAsset(path, settings));
  const wanted = [
    ...paths.filter((path) => !path.includes("/") && (isManifest(path) || isTestConfiguration(path, settings))),
    ...tests.filter((path) => isTestFile(path, settings)).slice(0, mostRead),
  ];
  const texts = await read(wanted);
  const text = (path: string) => texts[wanted.indexOf(path)] ?? "";
  const found = ecosystems.flatMap(({ checks }) => checks?.({ paths, text }) ?? []);
  if (!found.some((run) => /test|spec|phpunit/.test(run)) && /^test\s*:/m.test(text("Makefile")))
    found.push("make test");
  const compose = paths.some((path) => /(?:^|\/)(?:docker-)?compose(?:[.-][^/]*)?\.ya?ml$/.test(path));
  return { checks: found.map((run) => ({ run })), tests: tests.slice(0, mostListed), ...(compose && { compose }) };
}
