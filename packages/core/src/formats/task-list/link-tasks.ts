import { quote } from "../../base/suggest.ts";
import type { Line } from "../markdown-lines.ts";
import { descendantsOf, type OutlineItem } from "./outline.ts";
import type { CountDependencies, Placed, ReportFinding } from "./place-tasks.ts";
import { statementsOf } from "./stated-order.ts";

/**
 * Adds the dependencies that the file states, on a task's own lines or in a section about order. They never loosen the
 * order of the list, and one that runs against it is reported.
 */
export function linkTasks(
  placed: readonly Placed[],
  root: OutlineItem,
  report: ReportFinding,
  countDependencies: CountDependencies,
): void {
  const byId = new Map(placed.map((each) => [each.task.id, each]));
  const ids = placed.flatMap(({ task, entry }) => (entry.id === undefined ? [] : task.id));
  const places = new Map(ids.map((id, place) => [id, place]));
  const stated = new Map<Placed, Set<string>>();

  function read(line: Line, subject?: Placed): void {
    const text = line === subject?.entry.line ? subject.entry.title : line.text;
    function range(first: string, last: string): string[] {
      const [from = Infinity, to = -1] = [places.get(first), places.get(last)];
      if (to <= from) return [first, last];
      countDependencies(to - from, line);
      return ids.slice(from, to + 1);
    }
    for (const { later, earlier } of statementsOf({ ...line, text }, range, subject?.task.id)) {
      countDependencies(later.length * earlier.length, line);
      const faults = later.flatMap((id) => earlier.flatMap((other) => link(id, other, subject !== undefined) ?? []));
      if (faults[0]) report("ignored-dependency", line, [faults[0].task], faults[0].fault);
    }
  }

  function link(id: string, other: string, isOwn: boolean): { task: string; fault: string } | undefined {
    const [later, earlier] = [byId.get(id), byId.get(other)];
    if (!later) return undefined;
    const waits = `${quote(id)} is said to wait for ${quote(other)}`;
    // A number that is no id may be a version.
    if (!earlier)
      return /^T(?:ASK)?-?\d|^TASK-/.test(other)
        ? { task: id, fault: `${waits}, which is no task here. Correct the id.` }
        : undefined;
    const fork = later.lineage.findIndex((step, depth) => step.id !== earlier.lineage[depth]?.id);
    const [own, theirs] = [later.lineage[fork], earlier.lineage[fork]];
    if (!own || !theirs) return undefined;
    if (own.rank < theirs.rank)
      return { task: id, fault: `${waits}, but comes before it, and so runs first. Move one of them.` };
    if (isOwn || own.rank === theirs.rank)
      stated.set(later, (stated.get(later) ?? new Set(later.task.dependsOn)).add(other));
    return undefined;
  }

  for (const each of placed)
    if (!each.entry.isGroup) for (const line of [each.entry.line, ...each.entry.body]) read(line, each);
  const taskLines = new Set(placed.map(({ entry }) => entry.line));
  const sections = descendantsOf(root).filter(
    ({ line, title }) => !taskLines.has(line) && /dependenc|execution order|依赖/i.test(title),
  );
  for (const section of new Set(sections.flatMap((each) => [each, ...descendantsOf(each)])))
    for (const line of section.body) read(line);
  for (const [{ task }, dependsOn] of stated) task.dependsOn = [...dependsOn];
}
