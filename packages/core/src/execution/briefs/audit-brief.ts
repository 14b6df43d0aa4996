import { bullets, codeBlock, markdownCode, paragraphs, section } from "../../base/markdown.ts";
import type { TaskRole } from "../../evidence/separation.ts";
import type { Session } from "../../kernel/session.ts";
import type { Task } from "../../plan/plan.ts";
import { type Progress, recordOf } from "../../session/task-record.ts";
import { analysisOf } from "../analysis-task.ts";
import { beyondHints } from "../hints.ts";
import { analysisJudgements, ledgerSection } from "./analysis-briefs.ts";
import { describeTask, lastRun } from "./describe-task.ts";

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
    describeTask(session, task, "audit"),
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

/** A file's header names it once, with no hashes. Each line of content starts with a sign, so none is taken for one. */
function diffBlock(patch: string): string {
  const short = patch.replace(/\nindex [\da-f]+\.\.[\da-f]+(?: \d+)?(?:\n--- [^\n]*\n\+\+\+ [^\n]*)?(?=\n|$)/g, "");
  return codeBlock(short, "diff");
}
