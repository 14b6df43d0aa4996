import { alignedTable, codeBlock, mermaidText } from "../base/markdown.ts";
import { statusOf } from "../plan/status-words.ts";
import { fieldName, type QueueChange } from "./diff-queues.ts";
import { blockers, readyFeatures, runOrder } from "./next-feature.ts";
import { type Feature, isWaiting, type Queue } from "./queue.ts";

export function hasDependencies({ features }: Queue): boolean {
  return features.some(({ dependsOn }) => dependsOn.length > 0);
}

/** The header and the rows, as plain text. Dependencies show only if there are any. */
export function queueRows(queue: Queue): string[][] {
  const waitsFor = blockers(queue);
  const yes = readyFeatures(queue).length > 1 ? "yes, parallel" : "yes";
  const readiness = (feature: Feature) =>
    waitsFor(feature).length > 0 ? `after ${waitsFor(feature).join(", ")}` : yes;
  const columns: Record<string, (feature: Feature) => string> = {
    ID: ({ id }) => id,
    Status: ({ status }) => status,
    Priority: ({ priority }) => String(priority),
    Gate: ({ gate }) => gate,
    Milestones: ({ milestones }) =>
      milestones.length > 0
        ? `${milestones.filter(({ status }) => statusOf(status) === "completed").length}/${milestones.length}`
        : "",
    ...(hasDependencies(queue) && {
      "Depends on": ({ dependsOn }: Feature) => dependsOn.join(", "),
      Ready: (feature: Feature) => (isWaiting(feature) ? readiness(feature) : ""),
    }),
    Title: ({ title }) => title,
  };
  return [Object.keys(columns), ...queue.features.map((each) => Object.values(columns).map((cell) => cell(each)))];
}

/** The queue as a Markdown table. */
export function queueTable(queue: Queue): string {
  return alignedTable(queueRows(queue));
}

/** A diff's header and rows, as plain text. */
export function changeRows(changes: readonly QueueChange[]): string[][] {
  const rows = changes.map(({ id, field, before = "", after = "" }) => [id, fieldName(field), before, after]);
  return [["Feature", "Field", "Before", "After"], ...rows];
}

/** A Mermaid block. A solid arrow leads from a dependency, and a dotted one to what merely runs next. */
export function queueGraph(queue: Queue): string {
  const places = new Map(queue.features.map(({ id }, index) => [id, index]));
  const node = (id: string) => `feature${places.get(id)}`;
  const order = runOrder(queue);
  const lines = [
    ...queue.features.map(
      ({ id, title, status }) => `${node(id)}["${mermaidText(id)}: ${mermaidText(title)} (${status})"]`,
    ),
    ...queue.features.flatMap(({ id, dependsOn }) => dependsOn.map((needed) => `${node(needed)} --> ${node(id)}`)),
    ...order.flatMap(({ id }, index) => {
      const next = order[index + 1];
      return next && !next.dependsOn.includes(id) ? [`${node(id)} -.-> ${node(next.id)}`] : [];
    }),
  ];
  return lines.length > 0 ? codeBlock(["flowchart LR", ...lines].join("\n  "), "mermaid") : "";
}
