import { bullets, markdownCode, markdownLines, markdownPage, markdownText } from "../../base/markdown.ts";
import { outline } from "../../execution/briefs/outline.ts";
import { fieldsOf, phaseOf, stepsOf } from "../../execution/briefs/steps.ts";
import type { Plan, Task } from "../../plan/plan.ts";
import { linesOf } from "./context-package.ts";
import { decisionOf } from "./render-conflicts.ts";
import type { SessionView } from "./session-view.ts";

/** Another tool's notes come first, unchanged, and ours follow them. */
export function renderNotes(session: SessionView): string {
  const { id, conflicts, testContext, inherited } = session;
  const theirs = inherited?.notes.trimEnd() ?? "";
  const decisions = conflicts?.conflicts.map((conflict) => markdownText(`${conflict.area}: ${decisionOf(conflict)}`));
  const page = markdownPage(`Planning Notes: ${markdownText(id)}`, {
    "User Intent": [/^#+ User Intent/im.test(theirs) ? "" : bullets(intentOf(session))],
    "Context Findings": [bullets(contextFindings(session))],
    "Test Context": [bullets(outline(testContext, markdownText))],
    "Conflict Decisions": [bullets(decisions ?? [])],
  });
  return theirs ? theirs + page.slice(page.indexOf("\n")) : page;
}

function intentOf({ goal, tdd, plan }: SessionView): string[] {
  const red = (plan?.tasks ?? []).flatMap(stepsOf).filter((step) => phaseOf(step) === "red");
  const focus = red.flatMap(({ title }) => outline(title, markdownText));
  return [
    `GOAL: ${markdownText(goal)}`,
    "SCOPE: Core implementation (default)",
    "CONTEXT: New development (default)",
    ...(tdd ? ["TDD: Each feature's tests are written first", ...nested("TEST_FOCUS", focus)] : []),
  ];
}

export function contextFindings({ context }: SessionView): string[] {
  const found = fieldsOf(context);
  const risk = found.conflict_risk ?? fieldsOf(found.conflict_detection).risk_level;
  return [
    ...nested("Critical files", linesOf(found.critical_files).map(markdownText)),
    ...inline("Conflict risk", outline(risk, markdownText)),
    ...nested("Constraints", linesOf(found.constraints).map(markdownText)),
  ];
}

export function renderSummary(plan: Plan, task: Task, { summary, files }: SessionView["summaries"][string]): string {
  const dependants = plan.tasks.filter(({ dependsOn }) => dependsOn.includes(task.id));
  return markdownPage(headingOf(task), {
    "Files Modified": [bullets(files.map(markdownCode))],
    "Content Added": [markdownLines(summary)],
    "Outputs for Dependent Tasks": nested("These tasks build on the above", dependants.map(headingOf)),
  });
}

export function headingOf({ id, title }: Task): string {
  return `${markdownText(id)}: ${markdownText(title)}`;
}

export function inline(label: string, items: string[]): string[] {
  return items.length > 0 ? [`${label}: ${items.join(", ")}`] : [];
}

export function nested(label: string, items: string[]): string[] {
  return items.length > 0 ? [`${label}:\n${bullets(items)}`] : [];
}
