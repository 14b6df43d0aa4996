import { codeBlock, paragraphs, section } from "../../base/markdown.ts";
import type { Reader } from "../../kernel/records.ts";
import type { Task } from "../../plan/plan.ts";
import { outcomeOf } from "../../session/analysis-ledger.ts";
import { latestLedger } from "../../session/task-report.ts";
import type { Analysis } from "../analysis-task.ts";

const aims: Record<Analysis["kind"], string> = {
  root_cause: "The answer is the cause of what is seen, not only where it shows.",
  metric: "The answer is a measurement against a baseline, and what explains the difference.",
  repo_system: "The answer is how the system really works, traced through its code.",
};

const codeChanges: Record<Analysis["boundaries"], string> = {
  manual: "Change no file of the project, and do not ask to. Keep scratch files outside your folder.",
  hybrid:
    "Change no file of the project without permission: to ask, reply `blocked` and list the files in `needs`. Any that the person has allowed are among the task's paths. Keep scratch files outside your folder.",
  auto: "You may change code where an experiment needs it. What you leave in your folder is merged, so remove what was only scaffolding.",
};

export function questionSection({ question, kind }: Analysis): string {
  return section("The question", paragraphs(question, aims[kind]));
}

export function investigationRules({ boundaries }: Analysis): string[] {
  const network = boundaries === "auto" ? "" : "use the network, ";
  return [
    "Gather context, state hypotheses, test each by an experiment, interpret what you saw, and conclude. Report it all in your reply's `ledger`; the runner writes the ledger's file.",
    "A disproved hypothesis is progress. Report only what you really observed, and leave `pending` what you could not settle.",
    codeChanges[boundaries],
    `Ask the person before you ${network}restart a service, install anything on the system, or do anything destructive. With no way to ask or no answer, do not, and say so in the conclusion.`,
  ];
}

export const analysisJudgements = [
  "Is every acceptance criterion met?",
  "Does each hypothesis's status follow from its experiments, and the conclusion from those? Check the observations against the project.",
  "A disproved hypothesis is progress, and never a reason to refuse. Nor is an unchanged tree, or an open question that the conclusion states honestly after a real effort.",
  "Is every change to a file one that the investigation needed?",
];

/** The task's latest ledger, or nothing. */
export function ledgerSection(title: string, records: Reader, task: Task): string {
  const ledger = latestLedger(records, task.id)?.ledger;
  return section(
    title,
    ledger &&
      paragraphs(
        codeBlock(JSON.stringify(ledger, null, 1), "json"),
        `From these statuses the runner computes the outcome \`${outcomeOf(ledger)}\`.`,
      ),
  );
}
