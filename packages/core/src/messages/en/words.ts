import type { ShownSummary } from "../layouts/design.ts";
import type { ShownFinding } from "../layouts/findings.ts";
import { listWith } from "../list-with.ts";

/** What a workflow calls its tasks. */
export type Unit = "task" | "step" | "milestone";

export const count = (number: number, noun: string): string => `${number} ${noun}${number === 1 ? "" : "s"}`;

export const list = listWith((left) => ` and ${left} more`);

/** Every argument is escaped for Markdown already. */
export const planWords = {
  title: (goal: string) => `Plan: ${goal}`,
  doneWhen: "Done when:",
  decisions: "What the planner decided",
  risks: "Risks",
  after: (tasks: string) => `after ${tasks}`,
  writes: (paths: string) => `writes ${paths}`,
  writesAny: "writes any file, so it runs alone",
  writesMore: "may write other files too, which the audit is shown",
  proposed: "has paths or commands that a planner proposed",
  configures: (paths: string) => `**may change test configuration:** ${paths}`,
  undeclared: (paths: string) =>
    `must ask before it changes ${paths}, which the plan does not list under \`configures\``,
  runs: (command: string) => `runs ${command}`,
  inFolder: (command: string, folder: string) => `${command} in ${folder}`,
  prints: (command: string, text: string) => `${command}, which must print ${text}`,
  realTest: (command: string) => `is followed by the real test, ${command}`,
  validator: (name: string) => `is followed by a person's test: ${name} is asked`,
  unverified: "has no command, so it will be unverified",
  commit: (text: string) => `commits as: ${text}`,
  breaksChecks: "**may leave the project's checks failing**, for a later task to mend",
  checks: "The project's checks, which must go on passing",
  atEnd: (command: string) => `${command}, at the end only`,
  uncommitted: "Your uncommitted files that tasks may write",
  uncommittedNote: "Workers start from the last commit. They will not see these changes, or touch them.",
  findings: "Findings",
  reviewers: (roles: string) => `Each task's work must also satisfy these reviewers: ${roles}.`,
  finding: ({ message }: ShownFinding) => message,
  severities: { critical: "critical", high: "high", medium: "medium", low: "low" },
  statuses: { completed: "completed", skipped: "skipped", blocked: "blocked", failed: "failed" },
  total: (tasks: number, workers: number, unit: Unit) =>
    `${count(tasks, unit)}, ${count(workers, "worker")} if no attempt fails.`,
  blocked: "**The plan cannot run until its critical findings are corrected.**",
  unlisted: "No person has approved this plan, and `commands.allow` does not cover:",
};

export const configureWords = {
  header: ["Decision", "Value", "Source"],
  current: "current",
  yes: "yes",
  no: "no",
  decisions: {
    automation_level: "Automation",
    subagent_authorization: "Subagents",
    acceptance_mode: "Acceptance",
    pr_remote_write_policy: "Writes to pull requests",
    full_regression: "Full regression",
    analysis_boundaries: "Analysis boundaries",
    worker_separation: "Worker separation",
  },
  questions: {
    automation_level: "How much should run without asking?",
    subagent_authorization: "May work be given to subagents?",
    acceptance_mode: "Who accepts a milestone?",
    pr_remote_write_policy: "When may a branch be pushed, or a pull request written?",
    full_regression: "Should every check run on each milestone, also the slow ones and those meant for the end?",
    analysis_boundaries: "May an analysis change code?",
    worker_separation: "How strictly are testing, implementing and auditing kept apart?",
  },
  meanings: {
    automation_level: {
      manual: "ask before each milestone",
      balanced: "go on, and ask what comes up",
      full: "go on, and take the default where that is safe",
    },
    subagent_authorization: { false: "ask before the first milestone's workers start" },
    acceptance_mode: {
      auto: "the runner, once it is proved",
      manual: "you",
    },
    pr_remote_write_policy: {
      single_confirmation: "when you run finish --pr",
      confirm_each: "ask before each write",
      never: "not at all",
    },
    analysis_boundaries: {
      manual: "never",
      hybrid: "if you agree",
      auto: "freely",
    },
    worker_separation: {
      recommended: "you may waive an audit that cannot run",
      strict: "always three workers",
      off: "one worker, and no audit",
    },
  },
  sources: {
    cycle_explicit: "chosen for this cycle",
    previous_cycle_snapshot: "the last cycle",
    project_config: "the project's settings",
    global_config: "your global settings",
    built_in_default: "the default",
  },
};

export const endings = {
  passed: "passed",
  budget: "**waived**, because its budget was spent",
  skipped: "**waived** by a person",
  unavailable: "**waived** by a person, because no reviewer could run",
  edited: "**waived** by a person, because the document was edited after it",
};

export const trends = {
  converging: "The errors are falling.",
  stalled: "Warning: the review has stalled, with as many errors as before.",
  oscillating: "Warning: the errors fell, and have risen again.",
  diverging: "Warning: the errors are rising.",
};

export const designWords = {
  title: "Design summary",
  issues: "Open issues",
  decisions: "Key decisions",
  decisionColumns: ["Topic", "Choice", "Asked"],
  yes: "yes",
  no: "no",
  tasks: "Task graph",
  taskColumns: ["ID", "Subject", "Dependencies", "Complexity"],
  files: "Files created",
  complexity: (complexity: ShownSummary["complexity"]) => `Complexity: ${complexity}`,
  interview: (rounds: number) => `Interview: ${count(rounds, "round")}`,
  review: (ending: string, reviews: number) => `Review: ${ending} (${count(reviews, "review")})`,
  endings,
};

/** Every argument is escaped for Markdown already. */
export const milestoneWords = {
  category: "Category",
  effect: "Desired effect",
  profiles: "Test profiles",
  boundary: "Acceptance boundary",
  method: "Real test",
  scenario: "Scenario",
  passSignal: "Pass signal",
  validator: "Checked by",
  command: "Its command",
  prints: "Must print",
  human: "A person is asked whether it passes",
  standIns: (refused: boolean): string => (refused ? "Mocks may not stand in for it" : "Mocks may stand in for it"),
  constraints: "Constraints",
  nonGoals: "Non-goals",
  assumptions: "Assumptions",
  missing: "Still unanswered",
  milestones: "Milestones",
  provedBy: (command: string) => `proved by ${command}`,
  needsEvidence: "names no evidence",
  summary: "Summary",
  project: "Project",
  stack: "Stack",
  preset: "Preset",
  separation: "Separation",
  size: (milestones: number, testPoints: number) =>
    `${count(milestones, "milestone")}, ${count(testPoints, "test point")}`,
  origin: (appends: boolean): string =>
    appends ? "Appends to the existing `.pipeline/`" : "Starts a new `.pipeline/`",
  files: "Generated files",
  blocked: "**Blocked until authorized.** A run will ask before any worker starts.",
  unclosed: (workers: string) =>
    `**Degraded.** These planning workers did not close, and may still be running: ${workers}.`,
  changed: "Changed files",
  onBranch: (branch: string) => `The work is on the branch ${branch}.`,
  checks: "To try by hand",
};

export const strategies = {
  refactor: "Refactor the existing code",
  adapt: "Adapt the new work to it",
  isolate: "Isolate the new work",
  defer: "Defer this area",
};

export const conflictWords = { impact: "Impact", recommended: "Recommended" };

export const replanWords = {
  reason: "The planner says",
  impact: "Impact",
  changed: "Changed",
  dependants: "Waiting for those",
  restarted: "Work under way that is dropped or starts again",
  warnings: "Warnings",
  changes: "Changes",
};

export const headings = {
  context: "Context",
  scope: "Scope",
  approach: "Approach",
  steps: "Steps",
  risks: "Risks & Dependencies",
  done: "Definition of Done",
};

export const complexities = { low: "Low", medium: "Medium", high: "High" };

export const reasons = {
  "reads-only": "This changes nothing, so it needs no plan.",
  typo: "A typo that you asked to have fixed, within one line, needs no plan.",
  "changes-files": "This changes files, so it needs an approved plan.",
  "changes-state": "This command may change something, so it needs an approved plan.",
  design: "This is a design decision, so it needs an approved plan.",
  document: "This generates a document, so it needs an approved plan.",
  delegates: "This hands work to another agent, so it needs an approved plan.",
  "several-steps": "This takes several steps, so it needs an approved plan.",
  doubt: "It is not clear that this changes nothing, so it needs an approved plan.",
};

export const stepsWords = {
  inScope: "In scope",
  outOfScope: "Out of scope",
  columns: "| # | Action | Files / Areas Affected | Complexity | Par. |",
  risk: "Risk",
  mitigation: "Mitigation",
  need: "Depends on",
  assumption: "Assumption",
  none: "None.",
  complexities,
};
