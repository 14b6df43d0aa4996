import type { PlanReason } from "../workflows/steps/needs-plan.ts";
import type { Complexity } from "../workflows/steps/outline.ts";
import { type Column, type Part, stepFields } from "../workflows/steps/template.ts";
import { bullets, markdownCode, markdownText, paragraphs } from "../base/markdown.ts";
import { list } from "./words.ts";

const headings: Record<Part, string> = {
  context: "Context",
  scope: "Scope",
  approach: "Approach",
  steps: "Steps",
  risks: "Risks & Dependencies",
  done: "Definition of Done",
};
const complexities: Record<Complexity, string> = { low: "Low", medium: "Medium", high: "High" };
const reasons: Record<PlanReason, string> = {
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
const labelled = (label: string, items: string[], none: string): string =>
  `**${label}**\n\n${bullets(items.map(markdownText)) || none}`;

const stepsWords = {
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

export const stepsPages = (words: typeof stepsWords) => ({
  "steps-scope": ({ inScope, outOfScope }: { inScope: string[]; outOfScope: string[] }) =>
    paragraphs(labelled(words.inScope, inScope, words.none), labelled(words.outOfScope, outOfScope, words.none)),
  "steps-table": (shown: {
    columns?: Column[];
    /** `own` has the planner's text for each of `columns`. */
    steps: { id: string; action: string; files: string[]; complexity?: Complexity; group?: string; own?: string[] }[];
  }) => {
    const row = (cells: string[]) => `| ${cells.join(" | ")} |`;
    const fields = shown.columns?.map(({ field }) => field) ?? stepFields;
    const rows = shown.steps.map(({ id, action, files, complexity, group = "---", own }) => {
      const cells = {
        ...{ id, group, action: markdownText(action), complexity: complexity ? words.complexities[complexity] : "" },
        files: files.map(markdownCode).join(", ").replaceAll("|", "\\|"),
      };
      return row(fields.map((field, index) => (field ? cells[field] : markdownText(own?.[index] ?? ""))));
    });
    const header = shown.columns ? row(shown.columns.map(({ label }) => label)) : words.columns;
    return [header, `|${"---|".repeat(fields.length)}`, ...rows].join("\n");
  },
  "steps-risks": (shown: { risks: { risk: string; mitigation: string }[]; needs: string[]; assumptions: string[] }) =>
    bullets([
      ...shown.risks.map(
        ({ risk, mitigation }) =>
          `**${words.risk}:** ${markdownText(risk)} **${words.mitigation}:** ${markdownText(mitigation)}`,
      ),
      ...shown.needs.map((need) => `**${words.need}:** ${markdownText(need)}`),
      ...shown.assumptions.map((assumption) => `**${words.assumption}:** ${markdownText(assumption)}`),
    ]) || words.none,
});

export const englishSteps = {
  "steps-title": ({ title }: { title: string }) => `## Plan: ${markdownText(title)}`,
  "steps-heading": ({ part }: { part: Part }) => `### ${headings[part]}`,
  "steps-none": () => "None.",
  ...stepsPages(stepsWords),
  "steps-allowed": () => "### What approval allows",
  "steps-closer": () =>
    'Awaiting your approval. Reply "approved" to go ahead, or say what should change.\n\nSteps with the same letter under Par. run together. One with `---` waits for everything above it.',
  "steps-feedback": ({ feedback }: { feedback: string }) => `Revised after your feedback: ${markdownText(feedback)}`,
  "steps-replan": ({ reason, dropped }: { reason: string; dropped: string[] }) =>
    paragraphs(
      `Work has stopped, and the plan must change. ${markdownText(reason)}`.trim(),
      dropped.length > 0 && `Dropped steps: ${dropped.join(", ")}.`,
      "Only the remaining steps are shown. Cancel keeps the earlier plan, with work stopped.",
    ),
  "step-blocked": ({ id, action }: { id: string; action: string }) =>
    `Step ${id} cannot go as planned, so no further step starts: ${markdownText(action)}`,
  "steps-replan-rejected": () =>
    "The plan stays as it was, and work has stopped. Run the session again to go on with it.",
  "steps-still-blocked": ({ steps }: { steps: string[] }) =>
    `The plan stays as it was, and work has stopped at step ${list(steps)}. Replan it, set the step to pending, skipped or completed, or cancel the session.`,

  "branch-name-question": () => "What should the new branch be called?",
  "branch-name-unusable": ({ name }: { name: string }) => `${markdownCode(name)} is taken, or is no name for a branch.`,
  "branch-name.accept": ({ name }: { name: string }) => `Use ${name}`,
  "branch-name.other": () => "Another name",

  "plan-reason": ({ reason }: { reason: PlanReason }) => reasons[reason],
  "plan-not-skipped": () =>
    "A short plan takes a moment to read, and catches a misunderstanding before it costs any work, so the plan comes first.",
  "context-advisory": () =>
    "This conversation may be using much of its context. Consider compacting it, or starting a fresh session.",
};
