import { bullets, markdownCode, markdownText, paragraphs } from "../../base/markdown.ts";
import type { stepsWords } from "../en/words.ts";

const stepFields = ["id", "action", "files", "complexity", "group"] as const;
/** One with no `field` is the project's own, and the planner fills it in. */
type Column = { label: string; field?: (typeof stepFields)[number] | undefined };
type Complexity = keyof typeof stepsWords.complexities;

const labelled = (label: string, items: string[], none: string): string =>
  `**${label}**\n\n${bullets(items.map(markdownText)) || none}`;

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
