import { messageOf } from "../../base/errors.ts";
import { isInsideProject } from "../../base/paths.ts";
import { quote } from "../../base/suggest.ts";
import { type Finding, type Rule, type Verdict, verdictOf } from "../findings.ts";
import type { Plan, Task } from "../plan.ts";
import { type Claims, claimsOf } from "./claims.ts";
import { findCollisions } from "./collisions.ts";
import { declaredPaths } from "./leaves.ts";
import { cycleFinding, sortGraph } from "./order-tasks.ts";
import { precedenceOf } from "./precedence.ts";
import { at, buildGraph, type TaskGraph } from "./task-graph.ts";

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
export function checkPlan(plan: Plan, options: { rules?: readonly Rule[] | undefined } = {}): PlanCheck {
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

/** Puts each task in the first wave after its dependencies and after the earlier writers of its paths. */
function packWaves(tasks: Task[], graph: TaskGraph, ranked: Int32Array, { byTask }: Claims): string[][] {
  const { offsets, targets } = graph.needs;
  const waveOf = new Int32Array(graph.size);
  /** For each wave, the first from there on that is not kept for a task that runs alone. */
  const nextShared: number[] = [];
  let count = 0;
  for (const node of ranked) {
    let after = -1;
    for (let edge = at(offsets, node); edge < at(offsets, node + 1); edge++) {
      after = Math.max(after, at(waveOf, at(targets, edge)));
    }
    const claims = byTask[node];
    if (!claims) waveOf[node] = after;
    else if (claims.length === 0) waveOf[node] = count++;
    else {
      for (const claim of claims) {
        after = Math.max(after, claim.wave, claim.innerWave);
        for (const wider of claim.within) after = Math.max(after, wider.wave);
      }
      const wave = nextShared[after + 1] ?? count++;
      while (nextShared.length <= wave) nextShared.push(wave);
      for (const claim of claims) {
        claim.wave = wave;
        for (const wider of claim.within) wider.innerWave = Math.max(wider.innerWave, wave);
      }
      waveOf[node] = wave;
    }
  }

  const waves: string[][] = new Array(count).fill(undefined);
  tasks.forEach(({ id }, index) => {
    if (byTask[index] && !waves[at(waveOf, index)]?.push(id)) waves[at(waveOf, index)] = [id];
  });
  return waves;
}
