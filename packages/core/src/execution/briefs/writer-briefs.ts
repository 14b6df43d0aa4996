import { bullets, codeBlock, markdownCode, paragraphs, section } from "../../base/markdown.ts";
import { approachOf, declaredConfiguration, writablePaths } from "../../evidence/scope.ts";
import type { Session } from "../../kernel/session.ts";
import { codeOf, render } from "../../messages/message.ts";
import type { Task } from "../../plan/plan.ts";
import { rolesOf } from "../../session/leaves.ts";
import { type Progress, recordOf } from "../../session/task-record.ts";
import { analysisOf, deniesChanges } from "../analysis-task.ts";
import { investigationRules, ledgerSection } from "./analysis-briefs.ts";
import { describeTask, lastRun } from "./describe-task.ts";

const testOpenings = {
  tdd: "Write the tests for the task below, and only the tests. Another worker will then implement it, and cannot change what you write.",
  refactor:
    "Bring the existing tests in line with the task below, so that they pass once it is done. Another worker will then change the rest, and cannot change the tests. If no test needs to change, change nothing and reply `done`.",
  tests: "Write the tests that the task below asks for. Change no source code.",
};

const testRules = {
  tdd: [
    "Test behaviour through public interfaces, in the style of the project's own tests. Cover every acceptance criterion that is about behaviour, and demand nothing that the task does not state. Documentation and internal design are left to an auditor.",
    "The commands must fail now, because the behaviour is missing, and pass once it is implemented correctly. Importing a module that does not exist yet is a sound way to fail. Do not write a stub for it. Update existing tests that the task makes wrong.",
    "If no honest test can fail before the work, because behaviour does not change, say why in `cannotFail`.",
  ],
  refactor: [
    "Change only what the task makes wrong, such as names, imports, layout and expected values. Each test must go on checking what it checked. They need not fail first, and need not pass until the other worker is done.",
  ],
  tests: [
    "Test behaviour through public interfaces, in the style of the project's own tests. Cover every acceptance criterion, and demand nothing that the task does not state.",
    "If a test fails because the code is wrong or not yet written, keep it, and say so in your summary.",
  ],
};

const namedTests =
  "The runner follows tests by name. Each file of tests that you add or change needs a test that runs and passes in the end. Delete, skip or rename a test only where the task calls for it, and only in a file that is listed by its exact path.";

export function testBrief(session: Session, task: Task, { base, tests }: Progress): string {
  const approach = approachOf(task, session.settings) as keyof typeof testRules;
  return paragraphs(
    testOpenings[approach],
    tests !== base && "Your folder holds the tests of an earlier attempt. Correct them.",
    describeTask(session, task, "test"),
    section(
      "Rules",
      bullets([
        ...testRules[approach],
        namedTests,
        "Change only tests, their fixtures and helpers, and a manifest's dependencies.",
        ...sharedRules(session, task),
        "In your summary, name any interface that your tests assume and the task does not state.",
      ]),
    ),
    lastAttempt(session, task),
  );
}

export function implementBrief(session: Session, task: Task, { base, tests, work, summary }: Progress): string {
  const approach = approachOf(task, session.settings);
  const analysis = analysisOf(task);
  const ownTestRules = rolesOf(task, session.settings).includes("test")
    ? [
        "The tests are frozen: do not add, edit, skip or delete any. If one is wrong, reply `blocked` and explain in `wrongTest`.",
      ]
    : approach === "direct"
      ? ["Leave existing tests as they are. If the task makes one wrong, reply `blocked` and list its file in `needs`."]
      : [
          approach === "refactor" ? "Update the tests that the task makes wrong." : "Write the task's tests too.",
          namedTests,
        ];
  const { repair } = recordOf(session.records, task);
  return paragraphs(
    analysis
      ? "Investigate the question below, and answer it with evidence."
      : repair
        ? "Repair what the task below broke or left undone. It has been merged, and your folder holds it."
        : "Implement the task below.",
    work !== tests && "Your folder holds the work of an earlier attempt. Keep what is sound.",
    describeTask(session, task, "implement"),
    tests !== base &&
      section(
        "The tests, already in your folder",
        paragraphs(work === tests && summary, lastRun(session, task, "tests", tests)),
      ),
    section(
      "Rules",
      bullets([
        ...(analysis
          ? investigationRules(analysis)
          : [
              "Solve the problem in general, with the least code that does the whole job. Code that only satisfies the tests is refused.",
            ]),
        ...ownTestRules,
        ...sharedRules(session, task),
        analysis
          ? "In your summary, say what you found: it is all that later tasks are told."
          : "In your summary, say what you changed and what later tasks need to know, such as new names and signatures.",
      ]),
    ),
    ledgerSection("The ledger of an earlier attempt, which yours replaces", session.records, task),
    lastAttempt(session, task),
  );
}

function sharedRules({ settings }: Session, task: Task): string[] {
  const configuration = declaredConfiguration(task, settings).map(markdownCode);
  const implied = writablePaths(task).length > task.writes.length ? ", and their lockfiles" : "";
  const bounded = `Stay inside your paths${implied}. If the task cannot be done without changing another file, leave that file alone, reply \`blocked\` and list it in \`needs\`.`;
  const guessed = "Your paths are a guess. Change other files where the task needs it, but never the plan's own.";
  const mayChange = !deniesChanges(task);
  return [
    mayChange && task.writes.length > 0 && (task.writesAreHints ? guessed : bounded),
    mayChange &&
      `Leave test and CI configuration, package-manager settings and a manifest's scripts alone${configuration.length > 0 ? `, except ${configuration.join(", ")}` : ""}. If the task cannot be done that way, reply \`blocked\` and list the file in \`needs\`.`,
    !settings.retryObstacles &&
      "If the task cannot be done as it is planned, do not improvise another: reply `blocked` and say what you found. The plan is then changed.",
    "Work only in your current folder, and leave your changes there; there is no need to commit. Do not touch git's configuration or hooks.",
    "The runner reads your diff and runs the commands itself, in a clean checkout without ignored files. Any change against these rules voids the attempt.",
  ].filter((rule) => rule !== false);
}

function lastAttempt({ records }: Session, task: Task): string {
  const { reason } = recordOf(records, task);
  return section(
    reason && codeOf(reason) === "repair" ? "What is broken" : "Why the last attempt was refused",
    reason && codeBlock(render(reason)),
  );
}
