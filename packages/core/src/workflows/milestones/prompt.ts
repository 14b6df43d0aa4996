import {
  bullets,
  codeBlock,
  markdownCode,
  markdownLines,
  markdownPage,
  markdownText,
  paragraphs,
} from "../../base/markdown.ts";
import { isTestAsset } from "../../evidence/patterns.ts";
import { type ExecutionRole, executionRoles } from "../../evidence/separation.ts";
import { contractOf, type VerificationContract } from "../../execution/contract.ts";
import type { Session } from "../../kernel/session.ts";
import type { Task } from "../../plan/plan.ts";
import { rolesOf } from "../../session/leaves.ts";
import { mayDelegate } from "./authorization.ts";
import { milestoneOf } from "./milestone.ts";
import { milestonesRecord } from "./milestones-record.ts";
import { presetFor } from "./presets.ts";

export const promptsFolder = ".pipeline/prompts";

const textBullets = (lines: readonly string[]): string => bullets(lines.map(markdownText));

/** The headings that the original tool finds a Chinese prompt's parts by. */
const chinese: Record<string, string> = {
  Requirements: "需求",
  "Expected Tests": "预期测试",
  "Expected Outputs": "预期产出",
};

export function renderPrompt(session: Session, task: Task): string {
  const { feature, objective, boundaries, nonGoals, tests, evidence, humanQa, outputs } = milestoneOf(task);
  const { workflowKind = "build" } = milestonesRecord(session.records).features.find(({ id }) => id === feature) ?? {};
  const preset = presetFor(workflowKind, session.settings);
  const contract = contractOf(task, session.settings);
  const isAlone = session.settings.separation === "off";
  const sections = {
    Objective: [markdownLines(objective)],
    Requirements: [textBullets(task.acceptance)],
    Boundaries: [
      bullets([`Changes only ${task.writes.map(markdownCode).join(", ")}`, ...boundaries.map(markdownText)]),
    ],
    "Non-Goals": [textBullets(nonGoals)],
    "Expected Tests": [textBullets(tests)],
    "Validation Commands": task.verify.map(({ run, cwd }) =>
      paragraphs(cwd && `In ${markdownCode(cwd)}:`, codeBlock(run, "sh")),
    ),
    Evidence: [
      textBullets(evidence),
      contract && contractLines(contract, isAlone),
      isAlone
        ? "Separation is off. The validation owner is the runner, which reads the diff and runs the commands."
        : "",
    ],
    "Human QA": [textBullets(humanQa)],
    ...(!isAlone && { "Subworker Assignment Plan": assignmentPlan(session, task) }),
    Steps: [`Preset ${markdownCode(preset.name)}: ${preset.steps.map(markdownCode).join(", ")}.`],
    "Expected Outputs": [bullets(outputs.map(markdownCode))],
  };
  const heading = (name: string) => (session.settings.language === "zh-CN" && chinese[name]) || name;
  const headed = Object.entries(sections).map(([name, parts]) => [heading(name), [paragraphs(...parts) || "None."]]);
  return markdownPage(markdownText(`${task.id}: ${task.title}`), Object.fromEntries(headed));
}

function contractLines(contract: VerificationContract, isAlone: boolean): string {
  const { method, scenario, passSignal, validator, rejectPseudoTests, command } = contract;
  return textBullets([
    `Real test: ${method}`,
    ...(command ? [`Its command: ${command}`] : []),
    `Scenario: ${scenario}`,
    `Pass signal: ${passSignal}`,
    `Independent validator: ${validator}`,
    rejectPseudoTests
      ? `${isAlone ? "Do not use" : "The audit refuses"} a mock or stub in place of the scenario.`
      : "A stand-in is accepted.",
  ]);
}

function assignmentPlan(session: Session, task: Task): string[] {
  const status = mayDelegate(session)
    ? "Status: `authorized`."
    : "Status: `blocked_until_authorized`. A run asks for authorization, or stops, before any worker starts.";
  return [
    `${status} Separation: \`${session.settings.separation}\`. The runner alone starts and closes workers, and fills no role.`,
    ...executionRoles.map((role) => `### ${role}\n\n${assignmentOf(session, task, role)}`),
  ];
}

const duties = {
  test: {
    inputs: "the requirements, the expected tests and the real test",
    forbidden: "source code, and any other role",
    evidence: "new tests, fixtures and assertions, and the runner's run in which they fail",
  },
  implement: {
    inputs: "the requirements, any frozen tests and their failing run",
    forbidden: "existing or frozen tests, test configuration, starting a worker, and any other role",
    evidence: "the diff, and the runner's run in which the commands pass",
  },
  audit: {
    inputs: "the finished change, the runner's runs and the real test",
    forbidden: "any edit, and any other role",
    evidence: "a verdict of sufficient or insufficient, with the risk that remains",
  },
};

/** What execution holds one role to. */
export function assignmentOf({ settings }: Session, task: Task, role: ExecutionRole): string {
  const roles = rolesOf(task, settings);
  if (!roles.includes(role)) return "This milestone's approach does not use the role.";
  const isOwn = (path: string) => !roles.includes("test") || isTestAsset(path, settings) === (role === "test");
  const paths = task.writes.filter(isOwn).map(markdownCode).join(", ");
  const { inputs, forbidden, evidence } = duties[role];
  return bullets([
    `Inputs: ${inputs}`,
    `Scope: ${role === "audit" ? "read only" : paths || `the ${role === "test" ? "tests" : "source"} within the boundaries`}`,
    `Forbidden overlap: ${forbidden}`,
    `Evidence: ${evidence}`,
    `Handoff: ${markdownCode(handoffPath(task, role))}`,
  ]);
}

export function handoffPath({ id }: Task, role: string): string {
  return `${promptsFolder}/derived/${encodeURIComponent(id)}/${role}.md`;
}
