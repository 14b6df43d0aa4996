import { codeBlock, markdownText, mermaidText } from "../../base/markdown.ts";
import { leafTasks } from "../../plan/graph/leaves.ts";
import type { Plan } from "../../plan/plan.ts";

/** The tasks that run and what each waits for, as a Mermaid block. */
export function renderGraph(plan: Plan): string {
  const places = new Map(plan.tasks.map(({ id }, index) => [id, index]));
  const leaves = leafTasks(plan).sort((first, second) => Number(places.get(first.id)) - Number(places.get(second.id)));
  const node = (id: string) => `task${places.get(id)}`;
  const lines = [
    ...leaves.map(({ id, title }) => `${node(id)}["${mermaidText(id)}: ${mermaidText(title)}"]`),
    ...leaves.flatMap(({ id, dependsOn }) => dependsOn.map((needed) => `${node(needed)} --> ${node(id)}`)),
  ];
  return lines.length > 0 ? codeBlock(["flowchart LR", ...lines].join("\n  "), "mermaid") : "";
}

/** The longest chain of dependencies, counted in tasks. Nothing for a plan that has no order. */
export function renderCriticalPath(plan: Plan, waves: string[][]): string {
  const needs = new Map(leafTasks(plan).map(({ id, dependsOn }) => [id, dependsOn]));
  const chains = new Map<string, string[]>();
  const longest = (ids: string[]) =>
    ids.map((id) => chains.get(id) ?? []).reduce((best, chain) => (chain.length > best.length ? chain : best), []);
  for (const id of waves.flat()) chains.set(id, [...longest(needs.get(id) ?? []), id]);
  const path = longest(waves.flat());
  return path.length > 0 ? `Critical path: ${path.map(markdownText).join(" → ")}` : "";
}
