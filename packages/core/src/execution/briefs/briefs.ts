import { bullets, codeBlock, markdownCode, paragraphs, section } from "../../base/markdown.ts";
import { approachOf, declaredConfiguration, writablePaths } from "../../evidence/scope.ts";
import type { ExecutionRole } from "../../evidence/separation.ts";
import type { Session } from "../../kernel/session.ts";
import { sessionTable } from "../../kernel/tables.ts";
import { render } from "../../messages/message.ts";
import type { Task } from "../../plan/plan.ts";
import type { CommandPurpose } from "../../ports/repository.ts";
import { rolesOf } from "../../session/leaves.ts";
import { evidenceTable, type Progress, recordOf, taskTable } from "../../session/task-record.ts";
import { analysisOf, deniesChanges, ledgerPath } from "../analysis-task.ts";
import { contractSection } from "../contract.ts";
import { beyondHints } from "../hints.ts";
import { analysisJudgements, investigationRules, ledgerSection, questionSection } from "./analysis-briefs.ts";
import { taskGuidance } from "./task-guidance.ts";

/** Characters of earlier tasks' summaries: for each, and for all together. */
const summaryLimit = 2000;
const summariesLimit = 12_000;

export function testBrief(session: Session, task: Task, { base, tests }: Progress): string {
  const red = approachOf(task, session.settings) === "tdd";
  return paragraphs(
    red
      ? "Write the tests for the task below, and only the tests. Another worker will then implement it, and cannot change what you write."
      : "Write the tests that the task below asks for. Change no source code.",
    tests !== base && "Your folder holds the tests of an earlier attempt. Correct them.",
    describe(session, task, "test"),
    section(
      "Rules",
      bullets([
        "Test behaviour through public interfaces, in the style of the project's own tests. Cover every acceptance criterion that is about behaviour, and demand nothing that the task does not state. Documentation and internal design are left to an auditor.",
        red
          ? "The commands must fail now, because the behaviour is missing, and pass once it is implemented correctly. Importing a module that does not exist yet is a sound way to fail. Do not write a stub for it."
          : "If a test fails because the code is wrong or not yet written, keep it, and say so in your summary.",
        "Of the task's paths, change only test files, fixtures and a manifest's dependencies. Do not weaken or delete a test that is still right.",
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
  const testRule = rolesOf(task, session.settings).includes("test")
    ? "The tests are frozen: do not add, edit, skip or delete any. If one is wrong, reply `blocked` and explain in `wrongTest`."
    : approach === "direct"
      ? "Existing tests must stay exactly as they are."
      : "Write the task's tests too.";
  return paragraphs(
    analysis ? "Investigate the question below, and answer it with evidence." : "Implement the task below.",
    work !== tests && "Your folder holds the work of an earlier attempt. Keep what is sound.",
    describe(session, task, "implement"),
    tests !== base &&
      section(
        "The tests, already in your folder",
        paragraphs(work === tests && summary, lastRun(session, task, "tests")),
      ),
    section(
      "Rules",
      bullets([
        ...(analysis
          ? investigationRules(analysis)
          : [
              "Solve the problem in general, with the least code that does the whole job. Code that only satisfies the tests is refused.",
            ]),
        testRule,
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

export function auditBrief(
  session: Session,
  task: Task,
  work: Progress & { patch?: string; inlinePatch?: string },
): string {
  const generated = session.settings.generated.flatMap(({ paths }) => paths);
  const failing = lastRun(session, task, "tests");
  return paragraphs(
    "Judge whether the task below is really done. Others did the work, and your folder holds exactly what would be merged. Read whatever you need, and change nothing.",
    describe(session, task, "audit"),
    ledgerSection("The investigator's ledger", session.records, task),
    section("The change", work.patch ? codeBlock(work.patch, "diff") : "No file was changed."),
    section(
      "Changed beyond the task's guessed paths: check that the task needs each",
      bullets(beyondHints(task, work.files).map(markdownCode)),
    ),
    work.flags.includes("tests-not-frozen") &&
      section(
        "Tests inside source files",
        paragraphs(
          "These could not be frozen, so check that the implementer weakened none.",
          work.inlinePatch &&
            `This is what changed after the tests were written:\n\n${codeBlock(work.inlinePatch, "diff")}`,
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
      lastRun(session, task, "work") || "The task has no command, so yours is the only check.",
    ),
    work.flags.includes("tests-failing") && "These tests may fail for now, if a later task is to make them pass.",
    section(
      "What to judge",
      bullets(
        analysisOf(task)
          ? analysisJudgements
          : [
              "Is every acceptance criterion met?",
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
  const paths = task.writes.filter((path) => path !== ledgerPath(task));
  return paragraphs(
    section(
      `The task: ${task.title}`,
      paragraphs(task.description, `It is one part of this goal: ${session.plan?.goal || session.goal}`),
    ),
    source &&
      source.format !== "plangate" &&
      `The whole plan, with its notes, is in ${markdownCode(source.path)}. Do not change it: the runner marks progress.`,
    analysis && questionSection(analysis),
    section("Acceptance criteria", bullets(task.acceptance)),
    contractSection(task, role),
    section("The task's paths", bullets(paths.map(markdownCode))),
    section("Worth reading first", bullets(task.focusPaths.map(markdownCode))),
    taskGuidance(task, role, session.settings.separation === "off"),
    section(
      "Commands that verify it",
      bullets(task.verify.map(({ run, cwd }) => markdownCode(run) + (cwd ? ` in ${markdownCode(cwd)}` : ""))),
    ),
    section("What earlier tasks report", earlierSummaries(session, task)),
  );
}

function sharedRules({ settings }: Session, task: Task): string[] {
  const configuration = declaredConfiguration(task, settings).map(markdownCode);
  const implied = writablePaths(task).length > task.writes.length ? ", and their lockfiles" : "";
  const bounded = `Stay inside the task's paths${implied}. If the task cannot be done without changing another file, leave that file alone, reply \`blocked\` and list it in \`needs\`.`;
  const guessed = "The task's paths are a guess. Change other files where the task needs it, but never the plan's own.";
  const mayChange = !deniesChanges(task);
  return [
    mayChange && task.writes.length > 0 && (task.writesAreHints ? guessed : bounded),
    mayChange &&
      `Leave test configuration, package-manager settings and a manifest's scripts alone${configuration.length > 0 ? `, except ${configuration.join(", ")}` : ""}. If the task cannot be done that way, reply \`blocked\` and list the file in \`needs\`.`,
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
  return section("Why the last attempt was refused", reason && codeBlock(render(reason)));
}

function lastRun({ records }: Session, task: Task, purpose: CommandPurpose): string {
  const runs = (records.get(evidenceTable, task.id) ?? []).flatMap((entry) =>
    entry.kind === "command" && entry.purpose === purpose ? [entry] : [],
  );
  const latest = new Map(
    runs.filter(({ commit }) => commit === runs.at(-1)?.commit).map((run) => [JSON.stringify(run.command), run]),
  );
  return paragraphs(
    ...[...latest.values()].map(({ command, outcome, flaky, tail }) =>
      paragraphs(
        `${markdownCode(command.run)}: ${outcome}${flaky ? ", in one of two runs" : ""}`,
        tail.trim() && codeBlock(tail),
      ),
    ),
  );
}
