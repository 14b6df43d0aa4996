// Whole sessions on each real runner, with an auditor who agrees to anything.
import { scriptedAdapter } from "@plangate/testing";
import { describe, expect } from "vitest";
import { openCheckedProject, planOf } from "../support.ts";
import { type Case, type Language, languages } from "./languages.ts";
import { environmentFor, testWith } from "./support.ts";

const doubles: Case = { title: "doubles", gives: 4 };
const again: Case = { title: "again", gives: 4 };

function helpersOf({ sourcePath, testPath, source, tests, verify }: Language) {
  const sourceOf = (module, factor) => ({ [sourcePath(module)]: source(module, factor) });
  const testsOf = (module, ...cases) => ({ [testPath(module)]: tests(module, cases) });
  return {
    ...{ sourceOf, testsOf },
    whole: (module, ...cases) => ({ ...sourceOf(module, 2), ...testsOf(module, ...cases) }),
    own: (module) => ({ writes: [sourcePath(module), testPath(module)], verify: verify(module) }),
  };
}

/** Each task has the files that its test worker and its implementer bring. */
async function run(language: Language, files, tasks) {
  const project = await openCheckedProject({ files: { ...language.files, ...files } });
  const entries = Object.entries(tasks);
  const plan = planOf(...entries.map(([id, { test: _, implement: __, ...task }]) => ({ id, title: id, ...task })));
  const turns = entries.map(([id, { test = {}, implement = {} }]) => [
    id,
    { test: { files: test }, implement: { files: implement } },
  ]);
  const adapter = scriptedAdapter({ tasks: Object.fromEntries(turns) });
  const env = { ...environmentFor(project.home, ...language.needs), TMPDIR: project.temporary, GOFLAGS: "-vet=off" };
  const report = await project.run({ plan, adapter, env, checks: language.checks, attempts: 1, concurrency: 1 });
  expect(project.asked).toEqual(["approval"]);
  return { ...project, report, byId: Object.fromEntries(report.tasks.map((task) => [task.id, task])) };
}

describe.each(Object.entries(languages))("%s", (_, language) => {
  const { sourcePath, testPath, needs, filtered } = language;
  const { sourceOf, testsOf, whole, own } = helpersOf(language);

  testWith(needs, "work that only looks done is refused", async () => {
    const { byId, report, landed } = await run(language, whole("old", doubles, again), {
      first: { ...own("first"), test: testsOf("first", doubles), implement: sourceOf("first", 2) },
      breaks: { writes: sourcePath("old"), verify: "true", implement: sourceOf("old", 3) },
      later: { writes: sourcePath("first"), dependsOn: "first", verify: "true", implement: sourceOf("first", 3) },
      exits: { ...own("exits"), test: testsOf("exits", doubles), implement: sourceOf("exits", "exit") },
      skips: { ...own("skips"), test: testsOf("skips", { ...doubles, skip: true }), implement: sourceOf("skips", 3) },
      empty: { ...own("empty"), test: testsOf("empty"), implement: sourceOf("empty", 3) },
      filters: { writes: sourcePath("filters"), verify: filtered, implement: sourceOf("filters", 3) },
      deletes: {
        ...{
          approach: "refactor",
          writes: [sourcePath("old"), testPath("old").replace(/\.(\w+)$/, "*.$1")],
          verify: "true",
        },
        ...{ test: { [testPath("old")]: null }, implement: sourceOf("old", 3) },
      },
    });
    const noTest = /ran no test|no longer do|Tests fail|exited with [15]/;
    const refused = (reason) => ({ status: "blocked", reason: expect.stringMatching(reason) });
    expect(byId).toMatchObject({
      first: {
        status: "completed",
        flags: expect.not.arrayContaining(["exit-code-only"]),
        proof: "1 new test failed, then passed; 2 others still pass",
      },
      breaks: refused(/Tests fail.*old.*again/s),
      later: refused(/Tests fail.*first.*doubles/s),
      ...{ exits: refused(noTest), skips: refused(/ran no test/), empty: refused(noTest), filters: refused(noTest) },
      deletes: refused(/gone or skipped.*again/s),
    });
    expect(landed(report).sort()).toEqual(own("first").writes.sort());
  });

  testWith(needs, "honest work lands with no question, beside a known failure", async () => {
    const files = {
      ...whole("old", doubles, again),
      ...whole("red", { title: "known", gives: 5 }, { title: "mended", gives: 6 }),
    };
    const renamed = whole("fresh", doubles, again);
    const tidy = (each) => Object.fromEntries(Object.entries(each).map(([path, text]) => [path, `\n${text}\n`]));
    const refactor = (dependsOn, test, implement) => ({
      ...own("fresh"),
      approach: "refactor",
      dependsOn,
      test,
      implement,
    });
    const { report, byId, expectSmooth } = await run(language, files, {
      rename: {
        ...{ ...own("fresh"), approach: "direct", writes: [...own("old").writes, ...Object.keys(renamed)] },
        ...{
          test: { [testPath("old")]: null, ...testsOf("fresh", doubles, again) },
          implement: { [sourcePath("old")]: null, ...sourceOf("fresh", 2) },
        },
      },
      reformat: refactor("rename", tidy(testsOf("fresh", doubles, again)), tidy(sourceOf("fresh", 2))),
      removal: refactor("reformat", testsOf("fresh", doubles), {}),
      upgrade: refactor("removal", testsOf("fresh", { ...doubles, gives: 8 }), sourceOf("fresh", 4)),
      fix: { writes: sourcePath("red"), verify: language.verify("red"), implement: sourceOf("red", 3) },
    });
    expectSmooth(report);
    expect(report.notices.filter((notice) => /fails before any work.*known/s.test(notice))).toHaveLength(1);
    const flagged = report.tasks.flatMap(({ id, flags }) =>
      flags.filter((flag) => flag !== "tests-not-frozen").map((flag) => `${id} ${flag}`),
    );
    expect(flagged).toEqual(["removal tests-removed", "fix known-failures"]);
    expect(byId.removal.removed).toEqual([expect.stringMatching(`^${testPath("fresh")}: .*again$`)]);
  });
});
