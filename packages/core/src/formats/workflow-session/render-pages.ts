import { bullets, markdownCode, markdownLines, markdownPage, markdownText } from "../../messages/markdown.ts";
import type { Plan, Task } from "../../plan/plan.ts";
import { type Fields, isFields } from "../parsed-file.ts";
import type { SessionView } from "./render-session.ts";

export function renderNotes({ id, goal, context }: SessionView): string {
  const found: Fields = { ...context };
  const risk = found.conflict_risk ?? (isFields(found.conflict_detection) && found.conflict_detection.risk_level);
  const intent = [
    `GOAL: ${markdownText(goal)}`,
    "SCOPE: Core implementation (default)",
    "CONTEXT: New development (default)",
  ];
  return markdownPage(`Planning Notes: ${markdownText(id)}`, {
    "User Intent": [bullets(intent)],
    "Context Findings": [
      bullets([
        ...nested("Critical files", linesOf(found.critical_files)),
        ...(typeof risk === "string" ? [`Conflict risk: ${markdownText(risk)}`] : []),
        ...nested("Constraints", linesOf(found.constraints)),
      ]),
    ],
  });
}

/** An entry of the context package is a string, or an object such as a path with its reason. */
function linesOf(entries: unknown): string[] {
  return (Array.isArray(entries) ? entries : [])
    .map((entry) => (isFields(entry) ? Object.values(entry) : [entry]))
    .map((values) => markdownText(values.filter((value) => typeof value === "string" && value).join(": ")))
    .filter(Boolean);
}

export function strategyOf(waves: string[][]): "Sequential" | "Parallel" | "Phased" {
  if (waves.every((wave) => wave.length === 1)) return "Sequential";
  return waves.length === 1 ? "Parallel" : "Phased";
}

export function renderImplementationPlan({ id, goal, design }: SessionView, plan: Plan, waves: string[][]): string {
  const order = waves.map((wave, index) => `${index + 1}. ${wave.map(markdownText).join(", ")}`).join("\n");
  return markdownPage(`Implementation Plan: ${markdownText(id)}`, {
    "Requirements Summary": [...new Set([plan.goal || goal, design?.summary ?? ""])].map(markdownLines),
    "Architecture Decisions": [bullets(design?.decisions.map(markdownText) ?? [])],
    "Task Breakdown": plan.tasks.flatMap(taskBlocks),
    "Implementation Strategy": [markdownLines(design?.approach ?? ""), order && `${strategyOf(waves)}:\n\n${order}`],
    "Risk Assessment": [bullets(design?.risks.map(markdownText) ?? [])],
  });
}

function taskBlocks(task: Task): string[] {
  const inline = (label: string, items: string[]): string[] =>
    items.length > 0 ? [`${label}: ${items.join(", ")}`] : [];
  const commands = task.verify.map(({ run, cwd }) => markdownCode(run) + (cwd ? ` in ${markdownCode(cwd)}` : ""));
  return [
    `### ${headingOf(task)}`,
    markdownLines(task.description ?? ""),
    bullets([
      ...inline("Part of", task.parent === undefined ? [] : [markdownText(task.parent)]),
      ...inline("Depends on", task.dependsOn.map(markdownText)),
      ...inline("Approach", task.approach ? [task.approach] : []),
      ...inline("Writes", task.writes.map(markdownCode)),
      ...inline("Configures", task.configures.map(markdownCode)),
      ...nested("Verify", commands),
      ...nested("Acceptance", task.acceptance.map(markdownText)),
    ]),
  ];
}

export function renderSummary(task: Task, { summary, files }: SessionView["summaries"][string]): string {
  return markdownPage(headingOf(task), {
    Summary: [markdownLines(summary)],
    "Files Modified": [bullets(files.map(markdownCode))],
  });
}

function headingOf({ id, title }: Task): string {
  return `${markdownText(id)}: ${markdownText(title)}`;
}

function nested(label: string, items: string[]): string[] {
  return items.length > 0 ? [`${label}:\n${bullets(items)}`] : [];
}
