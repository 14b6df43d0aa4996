import { bullets, codeBlock, markdownCode, paragraphs, section } from "../../base/markdown.ts";
import { isGlob, nameOf } from "../../base/paths.ts";
import { isLockfile, isManifest } from "../../evidence/manifests.ts";
import { hasInlineTests, isTestConfiguration } from "../../evidence/patterns.ts";
import { describeResult } from "../../evidence/proof.ts";
import { namesTests, undeclaredConfiguration } from "../../evidence/scope.ts";
import type { ExecutionRole } from "../../evidence/separation.ts";
import type { Session } from "../../kernel/session.ts";
import { sessionTable } from "../../kernel/tables.ts";
import type { Command, Task } from "../../plan/plan.ts";
import { renderCommand } from "../../plan/render-command.ts";
import type { CommandPurpose } from "../../ports/repository.ts";
import { checksOf } from "../../session/checks.ts";
import { rolesOf } from "../../session/leaves.ts";
import { designTable } from "../../session/replans.ts";
import { remarksOn } from "../../session/steering.ts";
import { lastResults, recordOf, taskTable } from "../../session/task-record.ts";
import { analysisOf, ledgerPath } from "../analysis-task.ts";
import { contractSection } from "../contract.ts";
import { questionSection } from "./analysis-briefs.ts";
import { documentSection } from "./document-parts.ts";
import { taskGuidance } from "./task-guidance.ts";

/** Characters of earlier tasks' summaries: for each, and for all together. */
const summaryLimit = 2000;
const summariesLimit = 12_000;

/** What every worker of a task is told about it. */
export function describeTask(session: Session, task: Task, role: ExecutionRole): string {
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

function earlierSummaries({ records }: Session, task: Task): string {
  const summaries = task.dependsOn.flatMap((id) => {
    const summary = records.get(taskTable, id)?.summary;
    return summary ? [`${id}: ${summary}`] : [];
  });
  const limit = Math.min(summaryLimit, Math.floor(summariesLimit / summaries.length));
  return bullets(summaries.map((summary) => (summary.length > limit ? `${summary.slice(0, limit)}…` : summary)));
}

/** What the runner's commands gave on a commit. */
export function lastRun({ records }: Session, task: Task, purpose: CommandPurpose, commit: string): string {
  return paragraphs(
    ...lastResults(records, task.id, purpose, commit)
      .map(describeResult)
      .map(({ line, detail }) => paragraphs(line, detail.trim() && codeBlock(detail))),
  );
}
