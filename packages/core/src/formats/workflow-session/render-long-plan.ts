import { bullets, markdownCode, markdownLines, markdownPage, markdownText, paragraphs } from "../../base/markdown.ts";
import { sessionFolder } from "../../base/session-id.ts";
import { contextFile, rankBrainstorm } from "../../execution/briefs/artifacts.ts";
import { fieldsOf } from "../../execution/briefs/steps.ts";
import { isTestFirst } from "../../execution/briefs/task-guidance.ts";
import { count } from "../../messages/en/words.ts";
import { byId } from "../../plan/diff-plans.ts";
import type { Plan } from "../../plan/plan.ts";
import { renderCommand } from "../../plan/render-command.ts";
import { linesOf, modulesOf } from "./context-package.ts";
import { renderReplanHistory } from "./render-backups.ts";
import { conflictsPage, decisionOf } from "./render-conflicts.ts";
import { renderCriticalPath, renderGraph } from "./render-graph.ts";
import { contextFindings, headingOf, inline, nested } from "./render-pages.ts";
import { planComplexity, renderWaves, summaryBlocks, taskBlocks, techStackOf } from "./render-plan.ts";
import type { SessionView } from "./session-view.ts";

/** The long `IMPL_PLAN.md`. Other tools find a section by its number, so each keeps it when others are left out. */
export function renderLongPlan(session: SessionView, plan: Plan, waves: string[][]): string {
  const { id, design, verification } = session;
  const context = fieldsOf(session.context);
  const listed = (items: string[] | undefined) => bullets(items?.map(markdownText) ?? []);
  const tasksById = byId(plan);
  const scheduled = new Set(waves.flat());
  const subtasks = plan.tasks.filter((task) => task.parent !== undefined).length;
  const commands = [...new Set(plan.tasks.flatMap((task) => task.verify.map(renderCommand)))];

  const page = markdownPage(`Implementation Plan: ${markdownText(id)}`, {
    "1. Summary": [
      ...summaryBlocks(session, plan),
      part("Core Objectives", bullets(plan.tasks.filter((task) => task.parent === undefined).map(headingOf))),
      part("Technical Approach", markdownLines(design?.approach ?? "")),
    ],
    "2. Context Analysis": [
      part("Workflow Phases", phasesOf(session)),
      part("Quality Gates", verification && `Plan verification: ${markdownCode(verification.verdict)}`),
      part("Context Package", bullets(contextFindings(session))),
      part("Project Profile", bullets(inline("Tech stack", techStackOf(plan).map(markdownText)))),
      part("Modules", listed(modulesOf(context))),
      part("Dependencies", listed(linesOf(context.dependencies))),
      part("Patterns and Conventions", listed(linesOf(context.patterns))),
    ],
    "3. Brainstorming Artifacts Reference": [renderArtifacts(session, plan)],
    "4. Implementation Strategy": [
      part("Execution Model", isTdd(session, plan) && "TDD Cycles: red, green, refactor.", renderWaves(waves)),
      part("Architecture Decisions", listed(design?.decisions)),
      part("Dependency Graph", renderGraph(plan), renderCriticalPath(plan, waves)),
      part("Testing Strategy", commands.length > 0 && `The tasks' commands must pass. ${coverageTargets}`),
    ],
    "5. Task Breakdown Summary": [
      bullets([
        `Count: ${count(plan.tasks.length, "task")}`,
        `Structure: ${subtasks > 0 ? `hierarchical, with ${count(subtasks, "subtask")}` : "flat"}`,
        `Complexity: ${planComplexity(plan)}`,
      ]),
      ...plan.tasks
        .filter((task) => !scheduled.has(task.id))
        .flatMap((task) => [
          ...taskBlocks(task, "###"),
          ...nested("Subtasks", plan.tasks.filter(({ parent }) => parent === task.id).map(headingOf)),
        ]),
    ],
    "6. Implementation Plan": waves.map((wave, index) => {
      const tasks = wave.flatMap((member) => tasksById.get(member) ?? []);
      return part(`Phase ${index + 1}`, ...tasks.flatMap((task) => taskBlocks(task, "####")));
    }),
    "7. Risk Assessment": [listed(design?.risks), renderRiskTable(session)],
    "8. Success Criteria": [
      part("Functional", listed([...new Set(plan.tasks.flatMap((task) => task.acceptance))])),
      part("Technical", bullets(commands.map((command) => `${command} passes`))),
    ],
    "Replan History": [renderReplanHistory(session)],
  });
  return frontMatter(session, plan) + page;
}

const coverageTargets =
  "The default coverage targets, which only those commands can enforce, are 70% of lines, 70% of functions and 65% of branches.";

function part(title: string, ...blocks: (string | undefined | false)[]): string {
  const content = paragraphs(...blocks);
  return content && `### ${title}\n\n${content}`;
}

function isTdd({ tdd }: SessionView, plan: Plan): boolean {
  return tdd === true || plan.tasks.some(isTestFirst);
}

function phasesOf({ brainstorm, context, testContext, conflicts, verification }: SessionView): string {
  const phases = {
    brainstorm: brainstorm?.length,
    context,
    test_context: testContext,
    conflicts,
    planning: true,
    verification,
  };
  return Object.entries(phases)
    .flatMap(([phase, happened]) => (happened ? [phase] : []))
    .join(" → ");
}

/** Any value that may need quotes is written as JSON, which is also YAML. */
function frontMatter(session: SessionView, plan: Plan): string {
  const folder = sessionFolder(session.id);
  const brainstorm = rankBrainstorm(folder, session.brainstorm ?? []);
  const fields = {
    identifier: session.id,
    source: "user",
    role_analyses: brainstorm.filter(({ kind }) => kind === "role").map(({ path }) => path),
    artifacts: brainstorm.filter(({ kind }) => kind !== "role").map(({ path }) => path),
    context_package: session.context && `${folder}/${contextFile}`,
    conflict_resolution: session.conflicts && `${folder}/${conflictsPage}`,
    workflow_type: isTdd(session, plan) ? "tdd" : "standard",
    verification_history: {
      synthesis_clarify: "skipped",
      action_plan_verify: session.verification?.verdict ?? "pending",
    },
    phase_progression: phasesOf(session),
  };
  const isWord = (key: string) => key === "source" || key === "workflow_type";
  const lines = Object.entries(fields).flatMap(([key, value]) =>
    value === undefined ? [] : [`${key}: ${isWord(key) ? value : JSON.stringify(value)}`],
  );
  return `---\n${lines.join("\n")}\n---\n\n`;
}

function renderArtifacts({ id, brainstorm = [] }: SessionView, plan: Plan): string {
  const items = rankBrainstorm(sessionFolder(id), brainstorm).map(({ path, priority, usage }) => {
    const users = plan.tasks.filter((task) => task.artifacts.some((artifact) => artifact.path === path));
    const ids = users.map((task) => markdownText(task.id));
    return nested(`${markdownCode(path)} (${priority})`, [markdownText(usage), ...inline("Used by", ids)]);
  });
  return bullets(items.flat());
}

/** Nobody estimated a probability or named an owner, so the table has no such columns. */
function renderRiskTable({ conflicts }: SessionView): string {
  const rows = (conflicts?.conflicts ?? []).map((conflict) => {
    const { area, description, severity, impact } = conflict;
    return `| ${[`${area}: ${description}`, `${severity}: ${impact}`, decisionOf(conflict)].map(markdownText).join(" | ")} |`;
  });
  return rows.length > 0 ? ["| Risk | Impact | Mitigation Strategy |", "|---|---|---|", ...rows].join("\n") : "";
}
