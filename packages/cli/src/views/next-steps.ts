import type { SessionReport } from "@plangate/core";
import { builtInWorkflow } from "@plangate/core/internal";
import type { Spell } from "../invocation.ts";
import type { Wording } from "../wording/wording.ts";
import type { Step } from "./screen.ts";
import { leavesOf } from "./words.ts";

type Labels = Wording["next"];
type Label = { [Key in keyof Labels]: Labels[Key] extends string ? Key : never }[keyof Labels];

/** By the code of a stop that `run` alone would meet again: what to say, and the flag to add. */
const remedies: Record<string, [label: Label, ...flag: string[]]> = {
  "token-limit": ["higherLimit", "--max-tokens", "TOKENS"],
  "cost-limit": ["higherLimit", "--max-cost", "DOLLARS"],
  "time-limit": ["higherLimit", "--max-time", "TIME"],
  "tokens-unknown": ["noTokenLimit", "--max-tokens", "none"],
  "cost-unknown": ["noCostLimit", "--max-cost", "none"],
  "branch-exists": ["otherBranch", "--branch", "NAME"],
  "not-installed": ["installedHost", "--host", "HOST"],
  "switch-host": ["otherHost", "--host", "HOST"],
  "tasks-unverified": ["withCommands", "--require-verified"],
  "plan-blocked": ["corrected"],
  "replan-dropped": ["withoutChange"],
  "plan-only": ["execute"],
};

/** What a person can do about a session that has no open question. */
export function nextSteps({ next }: Wording, report: SessionReport, spell: Spell): Step[] {
  const { status, code, ended, finished, strategy, branch, landed, tasks } = report;
  const step = (label: string, ...words: string[]): Step => ({ label, command: spell(...words) });
  const leaves = leavesOf(tasks);

  if (status === "running") return [step(next.lookAgain, "status")];
  const change = landed.length > 0 ? [step(next.diff, "diff")] : [];
  if (ended) {
    const worked = leaves.filter(({ evidence }) => evidence.length > 0).map(({ id }) => id);
    const [first] = worked;
    const takesMore = status === "completed" && !finished && landed.length > 0;
    const review = [
      ...change,
      ...(takesMore ? [step(next.followUp, "tell", (worked.length === 1 && first) || "TASK", "TEXT")] : []),
    ];
    if (landed.length > 0 && branch !== null && strategy !== null && strategy !== "current")
      return [...review, step(next.pullRequest, "finish", "--pr"), step(next.merge(branch), "finish")];
    const hasFolder = builtInWorkflow(report.workflow)?.documents?.isSessionFolder && !report.archived;
    return [
      ...review,
      ...(hasFolder ? [step(next.archive, "archive")] : []),
      ...(first ? [step(next.evidence, "status", "--task", first)] : []),
    ];
  }

  const stuck = leaves.find((task) => task.status === "blocked" || task.status === "failed");
  if (code === "tasks-blocked" && stuck) {
    return [
      ...change,
      step(next.happened, "status", "--task", stuck.id),
      step(next.tell, "tell", stuck.id, "TEXT"),
      step(next.retry, "task", "set", stuck.id, "pending"),
    ];
  }
  if (code === "tasks-manual") {
    const over = new Set(tasks.flatMap(({ id, status }) => (status === "completed" || status === "skipped" ? id : [])));
    const due = leaves
      .filter(
        ({ id, approach, dependsOn }) =>
          approach === "manual" && !over.has(id) && dependsOn.every((other) => over.has(other)),
      )
      .map(({ id }) => step(next.onceDone(id), "task", "set", id, "completed"));
    return [...change, ...due];
  }
  const [label, ...flag] = remedies[code ?? ""] ?? ["goOn"];
  return [...change, step(next[label], "run", ...flag)];
}
