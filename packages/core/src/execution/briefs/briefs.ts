import { bullets, codeBlock, markdownCode, paragraphs, section } from "../../base/markdown.ts";
import { isGlob, nameOf } from "../../base/paths.ts";
import { isLockfile, isManifest } from "../../evidence/manifests.ts";
import { hasInlineTests, isTestConfiguration } from "../../evidence/patterns.ts";
import { describeResult } from "../../evidence/proof.ts";
import {
  approachOf,
  declaredConfiguration,
  namesTests,
  undeclaredConfiguration,
  writablePaths,
} from "../../evidence/scope.ts";
import type { ExecutionRole, TaskRole } from "../../evidence/separation.ts";
import type { Session } from "../../kernel/session.ts";
import { sessionTable } from "../../kernel/tables.ts";
import { codeOf, render } from "../../messages/message.ts";
import type { Command, Task } from "../../plan/plan.ts";
import { renderCommand } from "../../plan/render-command.ts";
import type { CommandPurpose } from "../../ports/repository.ts";
import { checksOf } from "../../session/checks.ts";
import { rolesOf } from "../../session/leaves.ts";
import { designTable } from "../../session/replans.ts";
import { remarksOn } from "../../session/steering.ts";
import { lastResults, type Progress, recordOf, taskTable } from "../../session/task-record.ts";
import { analysisOf, deniesChanges, ledgerPath } from "../analysis-task.ts";
import { contractSection } from "../contract.ts";
import { beyondHints } from "../hints.ts";
import { analysisJudgements, investigationRules, ledgerSection, questionSection } from "./analysis-briefs.ts";
import { documentSection } from "./document-parts.ts";
import { taskGuidance } from "./task-guidance.ts";

/** Characters of earlier tasks' summaries: for each, and for all together. */
const summaryLimit = 2000;
const summariesLimit = 12_000;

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
    describe(session, task, "test"),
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
    describe(session, task, "implement"),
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

/** A reviewer is shown all that the auditor is, and has its own brief to judge by. */
export function auditBrief(
  session: Session,
  task: Task,
  work: Progress & { patch?: string; inlinePatch?: string },
  role: TaskRole,
): string {
  const reviewer = session.settings.reviewers?.find((each) => each.role === role);
  const generated = session.settings.generated.flatMap(({ paths }) => paths);
  const failing = lastRun(session, task, "tests", work.tests);
  const { repair } = recordOf(session.records, task);
  return paragraphs(
    `${reviewer ? 'Review the work on the task below, by the rules under "What to judge"' : "Judge whether the task below is really done"}. Others did the work, and your folder holds exactly what would be merged. Read whatever you need, and change nothing.`,
    repair &&
      "The task was merged earlier, and then found to break something else. The change below is its repair, so judge whether that is sound and leaves the task done.",
    describe(session, task, "audit"),
    ledgerSection("The investigator's ledger", session.records, task),
    section("The change", work.patch ? diffBlock(work.patch) : "No file was changed."),
    section(
      "Changed beyond the task's guessed paths: check that the task needs each",
      bullets(beyondHints(task, work.files).map(markdownCode)),
    ),
    section("Tests that are gone or now skipped: check that the task calls for each", bullets(work.removed ?? [])),
    work.flags.includes("tests-not-frozen") &&
      section(
        "Tests inside source files",
        paragraphs(
          "These could not be frozen, so check that the implementer weakened none.",
          work.inlinePatch && `This is what changed after the tests were written:\n\n${diffBlock(work.inlinePatch)}`,
        ),
      ),
    generated.length > 0 &&
      section(
        "Generated files",
        `The runner regenerated ${generated.map(markdownCode).join(", ")} from this code, so they match it whether or not it is right. Check how they changed.`,
      ),
    section("The runner's run with the tests alone", failing),
    work.flags.includes("no-failing-run") &&
      "The commands failed before any work too, so no run shows that the new tests can fail.",
    section(
      "The runner's run on this tree",
      lastRun(session, task, "work", work.work) || "The task has no command of its own.",
    ),
    section("The project's checks on this tree", lastRun(session, task, "checks", work.work)),
    work.flags.includes("checks-failing") && "The plan lets this task leave them failing, for a later task to mend.",
    work.flags.includes("exit-code-only") &&
      "No test was seen by name, so check that the commands really test this work.",
    work.flags.includes("tests-failing") && "These tests may fail for now, if a later task is to make them pass.",
    section(
      "What to judge",
      reviewer
        ? paragraphs(
            reviewer.brief,
            "Judge only what this change brings in. If it has no fault of that kind, reply `sufficient`.",
          )
        : bullets(
            analysisOf(task)
              ? analysisJudgements
              : [
                  "Is every acceptance criterion met?",
                  "Does each changed test still check as much as it did, unless the task says otherwise?",
                  `Do the tests check real behaviour${failing ? ", and did they fail for the right reason" : ""}?`,
                  "Does the code game the checks, by hard-coding expected values, detecting the test runner, exiting early or leaving stubs?",
                  "Does the change break or remove anything that the task did not ask to?",
                ],
          ),
    ),
    "The runner has already checked which files changed. Reply `insufficient` only for a fault that matters, never for style, and say exactly what must change: your summary is all that the next worker gets.",
  );
}

function describe(session: Session, task: Task, role: ExecutionRole): string {
  const source = session.records.get(sessionTable)?.source;
  const analysis = analysisOf(task);
  return paragraphs(
    section(
      `The task: ${task.title}`,
      paragraphs(task.description, `It is one part of this goal: ${session.plan?.goal || session.goal}`),
    ),
    source &&
      source.format !== "plangate" &&
      `The whole plan, with its notes, is in ${markdownCode(source.path)}. Do not change it: the runner marks progress.`,
    analysis && questionSection(analysis),
    remarksSection(session, task, role),
    section("Acceptance criteria", bullets(task.acceptance)),
    section("What the planner decided for the whole plan", bullets(session.records.get(designTable)?.decisions ?? [])),
    documentSection(session.records, task),
    contractSection(task, role, session.settings),
    pathSections(session, task, role),
    section(
      "Worth reading first",
      bullets(task.focusPaths.filter((path) => !task.writes.includes(path)).map(markdownCode)),
    ),
    taskGuidance(task, role, session.settings.separation === "off"),
    section("Commands that verify it", commandList(task.verify)),
    role !== "audit" &&
      !task.breaksChecks &&
      section("The project's checks: what passes now must still pass", commandList(checksOf(session.records))),
    section("What earlier tasks report", earlierSummaries(session, task)),
  );
}

function remarksSection({ records }: Session, task: Task, role: ExecutionRole): string {
  const remarks = remarksOn(records, task.id);
  const duties = {
    test: "Test what they ask, if that is behaviour. If it is not, change nothing and reply `done`.",
    implement: "Change only what they ask for.",
    audit: "The change below is only the follow-up, so judge whether it does what they ask and leaves the task done.",
  };
  return section(
    "What the person has said since",
    remarks.length > 0 &&
      paragraphs(
        bullets(remarks),
        `These words count as acceptance criteria, and come before the description where they differ.`,
        recordOf(records, task).followUp &&
          `The task was done and merged before their last words, and your folder holds it. ${duties[role]}`,
      ),
  );
}

/** A file's header names it once, with no hashes. Each line of content starts with a sign, so none is taken for one. */
function diffBlock(patch: string): string {
  const short = patch.replace(/\nindex [\da-f]+\.\.[\da-f]+(?: \d+)?(?:\n--- [^\n]*\n\+\+\+ [^\n]*)?(?=\n|$)/g, "");
  return codeBlock(short, "diff");
}

function commandList(commands: Command[]): string {
  return bullets(commands.map(renderCommand));
}

/** A writer is shown as its own only the paths that it may change. */
function pathSections({ settings }: Session, task: Task, role: ExecutionRole): string {
  const list = (paths: string[]) => bullets(paths.map(markdownCode));
  const paths = task.writes.filter((path) => path !== ledgerPath(task));
  if (role === "audit") return section("The task's paths", list(paths));
  const guarded = undeclaredConfiguration(task, settings);
  const isShared = rolesOf(task, settings).includes("test");
  const isOthers = (path: string) => {
    if (role === "implement") return isShared && namesTests(path, settings);
    const isOneFile = !isGlob(path) && nameOf(path).includes(".");
    const mayChange =
      isManifest(path) || isLockfile(path) || isTestConfiguration(path, settings) || hasInlineTests(path, settings);
    return isOneFile && !mayChange && !namesTests(path, settings);
  };
  const open = paths.filter((path) => !guarded.includes(path));
  return paragraphs(
    section("Your paths", list(open.filter((path) => !isOthers(path)))),
    section("Another worker's paths, for you to read", list(open.filter(isOthers))),
    section("Test configuration that a person must allow first: reply `blocked` and list it in `needs`", list(guarded)),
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

function earlierSummaries({ records }: Session, task: Task): string {
  const summaries = task.dependsOn.flatMap((id) => {
    const summary = records.get(taskTable, id)?.summary;
    return summary ? [`${id}: ${summary}`] : [];
  });
  const limit = Math.min(summaryLimit, Math.floor(summariesLimit / summaries.length));
  return bullets(summaries.map((summary) => (summary.length > limit ? `${summary.slice(0, limit)}…` : summary)));
}

function lastAttempt({ records }: Session, task: Task): string {
  const { reason } = recordOf(records, task);
  return section(
    reason && codeOf(reason) === "repair" ? "What is broken" : "Why the last attempt was refused",
    reason && codeBlock(render(reason)),
  );
}

function lastRun({ records }: Session, task: Task, purpose: CommandPurpose, commit: string): string {
  return paragraphs(
    ...lastResults(records, task.id, purpose, commit)
      .map(describeResult)
      .map(({ line, detail }) => paragraphs(line, detail.trim() && codeBlock(detail))),
  );
}
