import { markdown } from "../../base/markdown.ts";
import type { Session } from "../../kernel/session.ts";
import type { Text } from "../../messages/message.ts";
import { allowances } from "../../planning/approval.ts";
import type { PlanPreview } from "../../planning/preview.ts";
import { message } from "./message.ts";
import type { ProposedStep, StepsOutline } from "./outline.ts";
import { isSameAction } from "./own-list.ts";
import { isFinished, stepsRecord } from "./steps-record.ts";
import { readTemplate, type StandardSection } from "./template.ts";

/** The plan as a chat message: the template's sections, all that the usual approval shows, and the closer. */
export function showPlan(session: Session, preview: PlanPreview): Text {
  const { template, feedback, replaced, open = [], outline = { tasks: [] } as StepsOutline } = stepsRecord(session);
  const planned = session.plan?.tasks ?? [];
  const { sections, columns, closer } = readTemplate(template);
  const tasks = preview.tasks.filter((task) => !replaced || !isFinished(task));
  const steps = planned.filter((task) => tasks.some(({ id }) => id === task.id));
  const { inScope = [], outOfScope = [], risks = [], needs = [], assumptions = [] } = outline;
  const criteria = outline.done?.length ? outline.done : steps.flatMap(({ acceptance }) => acceptance);

  const content: Record<StandardSection, Text> = {
    context: markdown.text(outline.context ?? preview.goal),
    scope: message("steps-scope", { inScope, outOfScope }),
    approach: markdown.text(outline.approach ?? ""),
    steps: message("steps-table", {
      columns,
      steps: steps.map(({ id, title, writes, configures, meta }) => {
        const { complexity, group, cells } = meta as Partial<ProposedStep>;
        const own = columns?.map(({ label }) => cells?.find(({ column }) => isSameAction(column, label))?.text ?? "");
        return { id, action: title, files: [...new Set([...writes, ...configures])], complexity, group, own };
      }),
    }),
    risks: message("steps-risks", { risks, needs, assumptions }),
    done: markdown.bullets(criteria.map((criterion) => `[ ] ${markdown.text(criterion)}`)),
  };
  const written = (heading: string) =>
    markdown.lines(outline.sections?.find((each) => isSameAction(each.heading, heading))?.text ?? "");
  const dropped = replaced && open.filter((id) => !planned.some((task) => task.id === id));

  return {
    ...message("steps-title", { title: outline.title || preview.goal }),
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
