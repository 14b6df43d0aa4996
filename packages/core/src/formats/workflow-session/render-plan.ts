import { bullets, markdownCode, markdownLines, markdownPage, markdownText } from "../../base/markdown.ts";
import type { Plan, Task } from "../../plan/plan.ts";
import { renderCommand } from "../../plan/render-command.ts";
import { renderReplanHistory } from "./render-backups.ts";
import { renderCriticalPath, renderGraph } from "./render-graph.ts";
import { headingOf, inline, nested } from "./render-pages.ts";
import type { SessionView } from "./session-view.ts";

/** The short `IMPL_PLAN.md`. */
export function renderPlan(session: SessionView, plan: Plan, waves: string[][]): string {
  const { id, design } = session;
  return markdownPage(`Implementation Plan: ${markdownText(id)}`, {
    "Requirements Summary": summaryBlocks(session, plan),
    "Architecture Decisions": [bullets(design?.decisions.map(markdownText) ?? [])],
    "Task Breakdown": plan.tasks.flatMap((task) => taskBlocks(task, "###")),
    "Implementation Strategy": [
      markdownLines(design?.approach ?? ""),
      session.tdd ? "Features are built in TDD cycles: red, green, refactor." : "",
      renderWaves(waves),
      renderGraph(plan),
      renderCriticalPath(plan, waves),
    ],
    "Risk Assessment": [bullets(design?.risks.map(markdownText) ?? [])],
    "Replan History": [renderReplanHistory(session)],
  });
}

export function summaryBlocks({ goal, design }: SessionView, plan: Plan): string[] {
  return [...new Set([plan.goal || goal, design?.summary ?? ""])].map(markdownLines);
}

export function strategyOf(waves: string[][]): "Sequential" | "Parallel" | "Phased" {
  if (waves.every((wave) => wave.length === 1)) return "Sequential";
  return waves.length === 1 ? "Parallel" : "Phased";
}

export function planComplexity({ tasks }: Plan): "Low" | "Medium" | "High" {
  return tasks.length <= 2 ? "Low" : tasks.length <= 5 ? "Medium" : "High";
}

export function techStackOf({ tasks }: Plan): string[] {
  return [...new Set(tasks.flatMap((task) => task.techStack))];
}

export function renderWaves(waves: string[][]): string {
  const order = waves.map((wave, index) => `${index + 1}. ${wave.map(markdownText).join(", ")}`).join("\n");
  return order && `${strategyOf(waves)}:\n\n${order}`;
}

export function taskBlocks(task: Task, level: string): string[] {
  return [
    `${level} ${headingOf(task)}`,
    markdownLines(task.description ?? ""),
    bullets([
      ...inline("Part of", task.parent === undefined ? [] : [markdownText(task.parent)]),
      ...inline("Depends on", task.dependsOn.map(markdownText)),
      ...inline("Approach", task.approach ? [task.approach] : []),
      ...inline("Writes", task.writes.map(markdownCode)),
      ...inline("Configures", task.configures.map(markdownCode)),
      ...nested("Verify", task.verify.map(renderCommand)),
      ...nested("Acceptance", task.acceptance.map(markdownText)),
    ]),
  ];
}
