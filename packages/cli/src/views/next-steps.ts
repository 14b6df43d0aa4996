import type { SessionReport } from "@plangate/core";
import { builtInWorkflow } from "@plangate/core/internal";
import type { Spell } from "../invocation.ts";
import type { Step } from "./screen.ts";
import { leavesOf } from "./words.ts";

/** By the code of a stop that `run` alone would meet again: what to say, and the flag to add. */
const remedies: Record<string, [label: string, ...flag: string[]]> = {
  "token-limit": ["Go on with a higher limit", "--max-tokens", "TOKENS"],
  "cost-limit": ["Go on with a higher limit", "--max-cost", "DOLLARS"],
  "time-limit": ["Go on with a higher limit", "--max-time", "TIME"],
  "tokens-unknown": ["Go on with no limit on tokens", "--max-tokens", "none"],
  "cost-unknown": ["Go on with no limit on cost", "--max-cost", "none"],
  "branch-exists": ["Go on with another branch", "--branch", "NAME"],
  "not-installed": ["Go on with a host that is installed", "--host", "HOST"],
  "switch-host": ["Go on with another host", "--host", "HOST"],
  "tasks-unverified": ["Once they have commands, go on", "--require-verified"],
  "plan-blocked": ["Once the plan is corrected, go on"],
  "replan-dropped": ["Go on without that change"],
  "plan-only": ["Execute the plan"],
};

/** What a person can do about a session that has no open question. */
export function nextSteps(report: SessionReport, spell: Spell): Step[] {
  const { status, code, ended, strategy, branch, tasks } = report;
  const step = (label: string, ...words: string[]): Step => ({ label, command: spell(...words) });
  const leaves = leavesOf(tasks);

  if (status === "running") return [step("Look again", "status")];
  if (ended && strategy !== null && strategy !== "current")
    return [step("Open or update a pull request", "finish", "--pr"), step(`Merge ${branch}`, "finish")];
  if (ended) {
    const shown = leaves.find(({ evidence }) => evidence.length > 0);
    return [
      ...(builtInWorkflow(report.workflow)?.documents?.isSessionFolder && !report.archived
        ? [step("Put its documents away", "archive")]
        : []),
      ...(shown ? [step("See a task's evidence", "status", "--task", shown.id)] : []),
    ];
  }

  const stuck = leaves.find((task) => task.status === "blocked" || task.status === "failed");
  if (code === "tasks-blocked" && stuck) {
    return [
      step("See what happened", "status", "--task", stuck.id),
      step("Say what to do differently", "tell", stuck.id, "TEXT"),
      step("Try it again", "task", "set", stuck.id, "pending"),
    ];
  }
  if (code === "tasks-manual") {
    const finished = new Set(
      tasks.flatMap(({ id, status }) => (status === "completed" || status === "skipped" ? id : [])),
    );
    return leaves
      .filter(
        ({ id, approach, dependsOn }) =>
          approach === "manual" && !finished.has(id) && dependsOn.every((other) => finished.has(other)),
      )
      .map(({ id }) => step(`Once ${id} is done`, "task", "set", id, "completed"));
  }
  const [label, ...flag] = remedies[code ?? ""] ?? ["Go on"];
  return [step(label, "run", ...flag)];
}
