import type { RunPreview } from "@plangate/core";
import { findingsView } from "./findings.ts";
import type { Cell, Screen } from "./screen.ts";
import { blocks, bold, commandText, count, dim, lines, statusCell } from "./words.ts";

export function previewView(screen: Screen, preview: RunPreview, command: string): string {
  const { goal, tasks, workers, questions, uncommitted } = preview;
  const next = preview.verdict === "BLOCK_EXECUTION" ? "Correct the plan, then run it" : "Run it";
  const section = (title: string, rows: Cell[][]) =>
    rows.length > 0 && lines(screen.paragraph(title), screen.table(rows));
  return blocks(
    lines(
      screen.paragraph(bold(goal)),
      screen.paragraph(dim(`${count(tasks.length, "task")}, ${count(workers, "worker")} if no attempt fails`)),
    ),
    ...tasks.map((task) => lines(screen.paragraph(bold(`${task.id}  ${task.title}`)), screen.table(detailsOf(task)))),
    section(
      "The project's checks:",
      preview.checks.map((check) => [commandText(check) + (check.when ? ", at the end only" : "")]),
    ),
    section(
      "Your uncommitted files that tasks may write:",
      uncommitted.map((file) => [file]),
    ),
    section(
      "It would ask:",
      questions.map(({ text }) => [text]),
    ),
    findingsView(screen, preview),
    screen.steps([{ label: `Nothing was started or stored. ${next}`, command }]),
  );
}

function detailsOf(task: RunPreview["tasks"][number]): Cell[][] {
  const { status, approach, workers, dependsOn, writes, configures, verify, realTest } = task;
  const after: Cell[][] = [
    ...(realTest?.command ? [[dim("real test"), commandText(realTest.command)]] : []),
    ...(realTest?.validator ? [[dim("validator"), realTest.validator]] : []),
  ];
  if (status === "completed" || status === "skipped") return [[statusCell(status)], ...after];
  const works = workers.length > 0;
  const details: [string, string | false][] = [
    ["status", status !== "pending" && status],
    ["workers", `${workers.join(", ") || "none"} (${approach})`],
    ["after", dependsOn.join(", ")],
    ["writes", works && (writes.join(", ") || "any file, so it runs alone")],
    ["commit", task.commit ?? false],
    ["checks", task.breaksChecks === true && "may be left failing, for a later task to mend"],
    ["configures", configures.join(", ")],
    ...verify.map((command): [string, string] => ["runs", commandText(command)]),
    ["runs", works && verify.length === 0 && "no command, so it will be unverified"],
  ];
  return [...details.flatMap(([label, text]) => (text ? [[dim(label), text]] : [])), ...after];
}
