import { bullets, markdownLines, markdownText } from "../../base/markdown.ts";
import { need, type Reader } from "../../kernel/records.ts";
import { planTable } from "../../kernel/tables.ts";
import { message, type Text } from "../../messages/message.ts";
import { isFinished } from "../../plan/task-status.ts";
import { allowances } from "../../planning/approval.ts";
import type { PlanPreview } from "../../planning/preview.ts";
import type { ProposedStep, StepsOutline } from "./outline.ts";
import { isSameAction } from "./own-list.ts";
import { stepsRecord } from "./steps-record.ts";
import { readTemplate, type StandardSection } from "./template.ts";

/** The plan as a chat message: the template's sections, all that the usual approval shows, and the closer. */
export function showPlan(records: Reader, preview: PlanPreview): Text {
  const { template, feedback, replaced, outline = { tasks: [] } as StepsOutline } = stepsRecord(records);
  const { plan } = need(records, planTable);
  const { sections, columns, closer } = readTemplate(template);
  const tasks = preview.tasks.filter(({ status }) => !replaced || !isFinished(status));
  const steps = plan.tasks.filter((task) => tasks.some(({ id }) => id === task.id));
  const { inScope = [], outOfScope = [], risks = [], needs = [], assumptions = [] } = outline;
  const criteria = outline.done?.length ? outline.done : steps.flatMap(({ acceptance }) => acceptance);

  const content: Record<StandardSection, Text> = {
    context: markdownText(outline.context ?? plan.goal),
    scope: message("steps-scope", { inScope, outOfScope }),
    approach: markdownText(outline.approach ?? ""),
    steps: message("steps-table", {
      columns,
      steps: steps.map(({ id, title, writes, configures, meta }) => {
        const { complexity, group, cells } = meta as Partial<ProposedStep>;
        const own = columns?.map(({ label }) => cells?.find(({ column }) => isSameAction(column, label))?.text ?? "");
        return { id, action: title, files: [...new Set([...writes, ...configures])], complexity, group, own };
      }),
    }),
    risks: message("steps-risks", { risks, needs, assumptions }),
    done: bullets(criteria.map((criterion) => `[ ] ${markdownText(criterion)}`)),
  };
  const written = (heading: string) =>
    markdownLines(outline.sections?.find((each) => isSameAction(each.heading, heading))?.text ?? "");
  const dropped = replaced?.steps.map(({ id }) => id).filter((id) => !plan.tasks.some((task) => task.id === id));

  return {
    ...message("steps-title", { title: outline.title || plan.goal }),
    more: [
      ...feedback.slice(-1).map((feedback) => message("steps-feedback", { feedback })),
      dropped ? message("steps-replan", { reason: outline.reason ?? "", dropped }) : "",
      ...sections.flatMap((each) => [
        each.heading ? `### ${each.heading}` : message("steps-heading", { part: each.part ?? "steps" }),
        (each.part ? content[each.part] : written(each.heading)) || message("steps-none"),
      ]),
      { ...allowances({ ...preview, tasks }), under: message("steps-allowed") },
      "---",
      closer ?? message("steps-closer"),
    ],
  };
}
