import { bullets, markdownCode, markdownLines, markdownPage, markdownText, paragraphs } from "../../base/markdown.ts";
import { executionRoles } from "../../evidence/separation.ts";
import type { Session } from "../../kernel/session.ts";
import { languageOf } from "../../kernel/tables.ts";
import { message, render } from "../../messages/message.ts";
import type { Task } from "../../plan/plan.ts";
import { queueGraph, queueTable } from "../../queue/render-queue.ts";
import { evidenceTable } from "../../session/task-record.ts";
import { isDone, milestoneOf, milestonesOf } from "./milestone.ts";
import { cycleId, milestonesRecord, pipelineAtStart } from "./milestones-record.ts";
import { assignmentOf, handoffPath, promptsFolder, renderPrompt } from "./prompt.ts";

/** Each cycle adds its part to these. */
export const pagePaths = {
  designSpec: ".pipeline/design-spec.md",
  architecture: ".pipeline/architecture.md",
  batch: ".plan-state/batch-architecture.md",
};

export const configPath = ".pipeline/config.yaml";

const promptPath = (task: Task) => `${promptsFolder}/${milestoneOf(task).prompt}`;

/** What the stage Generate makes. */
export function generatedFiles({ records }: Session): string[] {
  return [configPath, pagePaths.architecture, ...milestonesOf(records).map(promptPath)];
}

export function renderPages(session: Session): Record<string, string> {
  const { records, plan } = session;
  const { discovery, features, rounds = [], architecture } = milestonesRecord(records);
  const { unarchived, pages: earlier = {} } = pipelineAtStart(records) ?? {};
  const archive = unarchived ? { [`.pipeline/archives/C${unarchived.number}/cycle.yaml`]: unarchived.text } : {};
  if (!discovery) return archive;
  const title = (name: string) => `${name}, cycle ${cycleId(records)}`;
  const impacts = features.flatMap(({ id, title }) => {
    const text = Object.hasOwn(architecture, id) ? architecture[id] : undefined;
    return text ? [[markdownText(discovery.batch ? `${id}: ${title}` : title), [markdownLines(text)]]] : [];
  });
  const summary = message("discovery", { ...discovery, features });
  const specification = { ...summary, more: [message("interview-summary", { rounds })] };
  const parts = {
    [pagePaths.designSpec]: `# ${title("Design")}\n\n${render(specification, languageOf(records))}\n`,
    ...(plan && { [pagePaths.architecture]: markdownPage(title("Architecture"), Object.fromEntries(impacts)) }),
    ...(discovery.batch && {
      [pagePaths.batch]: markdownPage(title("Features"), { ...batchSections(session), ...Object.fromEntries(impacts) }),
    }),
  };
  return Object.fromEntries([
    ...Object.entries(archive),
    ...Object.entries(parts).map(([path, text]) => [path, paragraphs(earlier[path]?.trimEnd(), text)]),
    ...milestonesOf(records).flatMap((task) => [
      [promptPath(task), renderPrompt(session, task)],
      ...handoffs(session, task),
    ]),
  ]);
}

function batchSections({ records, settings }: Session): Record<string, string[]> {
  const known = milestonesRecord(records).features;
  const features = known.map((feature) => {
    const tasks = milestonesOf(records, feature.id);
    const milestones = tasks.map((task) => ({ id: task.id, status: isDone(records, task) ? "done" : "planned" }));
    const isFinished = milestones.every(({ status }) => status === "done");
    const status = tasks.length === 0 ? ("queued" as const) : isFinished ? ("done" as const) : ("decomposed" as const);
    const dependsOn = feature.dependsOn.filter((id) => known.some((other) => other.id === id));
    return { ...feature, milestones, status, dependsOn };
  });
  const queue = { current: null, defaults: settings.milestones, features };
  const paths = features.flatMap(({ id }) => {
    const written = new Set(milestonesOf(records, id).flatMap(({ writes }) => writes));
    return written.size > 0 ? [`${markdownText(id)}: ${[...written].map(markdownCode).join(", ")}`] : [];
  });
  return { Order: [queueTable(queue), queueGraph(queue)], "Paths that each changes": [bullets(paths)] };
}

/** A role has a page once a worker has had a turn in it. */
function handoffs(session: Session, task: Task): [string, string][] {
  const evidence = session.records.get(evidenceTable, task.id) ?? [];
  return executionRoles.flatMap((role) => {
    const turns = evidence.flatMap((entry) =>
      entry.kind === "turn" && entry.role === role
        ? [markdownText(`${entry.worker}, ${entry.outcome}: ${entry.summary}`)]
        : [],
    );
    const sections = { Assignment: [assignmentOf(session, task, role)], "What its workers said": [bullets(turns)] };
    return turns.length > 0
      ? [[handoffPath(task, role), markdownPage(markdownText(`${task.id}: ${role}`), sections)]]
      : [];
  });
}
