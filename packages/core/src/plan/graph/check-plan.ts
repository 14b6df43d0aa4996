import { messageOf } from "../../base/errors.ts";
import { isInsideProject } from "../../base/paths.ts";
import { quote } from "../../base/suggest.ts";
import { type Finding, type Rule, type Verdict, verdictOf } from "../findings.ts";
import type { Plan, Task } from "../plan.ts";
import { claimsOf } from "./claims.ts";
import { findCollisions } from "./collisions.ts";
import { declaredPaths } from "./leaves.ts";
import { cycleFinding, sortGraph } from "./order-tasks.ts";
import { precedenceOf } from "./precedence.ts";
import { buildGraph } from "./task-graph.ts";
import { packWaves } from "./waves.ts";

export interface PlanCheck {
  verdict: Verdict;
  findings: Finding[];
  /**
   * The tasks that run, in groups that are safe together, each after the groups that it depends on. Empty when a cycle
   * or a duplicate id leaves no order.
   */
  waves: string[][];
}

/** Checks how a plan's tasks fit together, with no model. The built-in checks do not look at task status. */
export function checkPlan(plan: Plan, options: { rules?: readonly Rule[] } = {}): PlanCheck {
  const { findings: structural, waves } = checkGraph(plan.tasks);
  const findings = [
    ...(plan.tasks.length === 0 ? [critical("empty-plan", "The plan has no tasks. Add at least one.")] : []),
    ...pathsOutside(plan.tasks),
    ...structural,
    ...(options.rules ?? []).flatMap((rule, index) => applyRule(rule, index, plan)),
  ];
  return { verdict: verdictOf(findings), findings, waves };
}

function checkGraph(tasks: Task[]): Omit<PlanCheck, "verdict"> {
  const graph = buildGraph(tasks);
  const { sorted, cycles } = sortGraph(graph);
  if (cycles.length > 0 || graph.findings.some(({ code }) => code === "duplicate-id")) {
    return { findings: [...graph.findings, ...cycles.map((cycle) => cycleFinding(tasks, graph, cycle))], waves: [] };
  }
  const precedence = precedenceOf(graph, sorted);
  const claims = claimsOf(tasks, graph, precedence.ranked);
  return {
    findings: [...graph.findings, ...findCollisions(tasks, claims.all, precedence)],
    waves: packWaves(tasks, graph, precedence.ranked, claims),
  };
}

function pathsOutside(tasks: Task[]): Finding[] {
  const findings: Finding[] = [];
  const check = (task: Task, verb: string, path: string): void => {
    if (isInsideProject(path)) return;
    const fault = `Task ${quote(task.id)} ${verb} ${quote(path)}, which is outside the project or in .git.`;
    findings.push(critical("path-outside-project", `${fault} Use a path relative to the project.`, [task.id]));
  };
  for (const task of tasks) {
    for (const path of declaredPaths(task)) check(task, "writes", path);
    for (const { cwd } of task.verify) if (cwd !== undefined) check(task, "runs a command in", cwd);
  }
  return findings;
}

const severities: readonly unknown[] = ["critical", "high", "medium", "low"];

/** A rule that breaks has not passed the plan, so it blocks it. */
function applyRule(rule: Rule, index: number, plan: Plan): Finding[] {
  let fault = `did not return a list of findings, each with a severity (${severities.join(", ")})`;
  try {
    const findings = rule(plan);
    if (findings instanceof Promise) {
      // Unhandled, its rejection would end the caller's process.
      findings.catch(() => {});
      fault = "is async, and a rule must return its findings at once";
    }
    if (Array.isArray(findings) && findings.every((finding) => severities.includes(finding?.severity))) {
      return findings.map((finding) => ({ ...finding, tasks: finding.tasks ?? [] }));
    }
  } catch (error) {
    fault = `threw ${quote(messageOf(error))}`;
  }
  return [
    critical("rule-failed", `Rule ${rule.name ? quote(rule.name) : index + 1} ${fault}. Fix or remove the rule.`),
  ];
}

function critical(code: string, message: string, tasks: string[] = []): Finding {
  return { code, severity: "critical", message, tasks };
}
