import type { RunPreview } from "@plangate/core";
import { nameOf, type Wording } from "../wording/wording.ts";
import { findingsView } from "./findings.ts";
import type { Cell, Screen } from "./screen.ts";
import { blocks, bold, commandText, details, dim, lines, statusCell } from "./words.ts";

export function previewView(screen: Screen, preview: RunPreview, command: string): string {
  const { goal, tasks, workers, questions, uncommitted } = preview;
  const { words } = screen;
  const label = preview.verdict === "BLOCK_EXECUTION" ? words.next.correctAndRun : words.next.runIt;
  const section = (title: string, rows: Cell[][]) =>
    rows.length > 0 && lines(screen.paragraph(title), screen.table(rows));
  return blocks(
    lines(screen.paragraph(bold(goal)), screen.paragraph(dim(words.extent(tasks.length, workers)))),
    ...tasks.map((task) =>
      lines(screen.paragraph(bold(`${task.id}  ${task.title}`)), screen.table(detailsOf(words, task))),
    ),
    section(
      words.preview.checks,
      preview.checks.map((check) => [commandText(words, check) + (check.when ? `, ${words.preview.atEnd}` : "")]),
    ),
    section(
      words.preview.uncommitted,
      uncommitted.map((file) => [file]),
    ),
    section(
      words.preview.questions,
      questions.map(({ text }) => [text]),
    ),
    findingsView(screen, preview),
    screen.steps([{ label, command }]),
  );
}

function detailsOf(words: Wording, task: RunPreview["tasks"][number]): Cell[][] {
  const { status, approach, workers, dependsOn, writes, configures, verify, realTest } = task;
  const after = details(words, {
    realTest: realTest?.command && commandText(words, realTest.command),
    validator: realTest?.validator,
  });
  if (status === "completed" || status === "skipped") return [[statusCell(status, words.statuses[status])], ...after];
  const works = workers.length > 0;
  return [
    ...details(words, {
      status: status !== "pending" && words.statuses[status],
      workers: `${workers.map((role) => nameOf(words.roles, role)).join(", ") || words.preview.none} (${approach})`,
      after: dependsOn.join(", "),
      writes: works && (writes.join(", ") || words.preview.anyFile),
      commit: task.commit,
      checks: task.breaksChecks === true && words.preview.breaksChecks,
      configures: configures.join(", "),
      runs: works && verify.length === 0 && words.preview.unverified,
    }),
    ...verify.flatMap((command) => details(words, { runs: commandText(words, command) })),
    ...after,
  ];
}
