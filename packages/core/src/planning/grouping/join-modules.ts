import { loosen, quote } from "../../base/suggest.ts";
import { declaredPaths } from "../../plan/graph/leaves.ts";
import { orderTasks } from "../../plan/graph/order-tasks.ts";
import type { Task } from "../../plan/plan.ts";
import { rewriteText } from "./rename-tasks.ts";

/** One planner's tasks. A dependency on another module is written `CROSS::<module>::<task>`. */
interface ModulePlan {
  name: string;
  prefix: string;
  tasks: Task[];
}

/** The tasks that the coordinator says a reference stands for. With none, the dependency is dropped. */
interface ModuleLink {
  reference: string;
  tasks: string[];
}

/** `A` for 0, `Z` for 25, then `AA`, `AB`... */
export function modulePrefix(index: number): string {
  return (index < 26 ? "" : modulePrefix(Math.floor(index / 26) - 1)) + String.fromCharCode(65 + (index % 26));
}

/** The references that code cannot resolve alone. */
export function unresolvedReferences(modules: readonly ModulePlan[]): { task: string; reference: string }[] {
  return modules
    .flatMap(({ tasks }) => tasks)
    .flatMap(({ id, dependsOn }) => dependsOn.map((reference) => ({ task: id, reference })))
    .filter(({ reference }) => isReference(reference) && !resolve(reference, modules));
}

/** All the modules' tasks under their own ids, with every reference resolved. A link overrules what code would find. */
export function joinModules(
  modules: readonly ModulePlan[],
  links: readonly ModuleLink[] = [],
): { tasks: Task[] } | { problems: string[] } {
  const problems: string[] = [];
  const targetsOf = (task: Task, reference: string): string[] => {
    const given = links.filter((link) => link.reference === reference);
    if (given.length > 0) return given.flatMap((link) => link.tasks);
    const found = resolve(reference, modules);
    if (found) return [found.id];
    problems.push(
      `Task ${quote(task.id)} depends on ${quote(reference)}, which matches no single task. Link it to the ids that it means.`,
    );
    return [];
  };

  const tasks = modules
    .flatMap((module) => module.tasks)
    .map((task) => {
      const references = task.dependsOn.filter(isReference);
      const targets = new Map(references.map((reference) => [reference, targetsOf(task, reference)]));
      const dependsOn = [...new Set(task.dependsOn.flatMap((id) => targets.get(id) ?? id))];
      return { ...rewriteText(task, (text) => replaceReferences(text, targets)), dependsOn };
    });
  problems.push(...(orderTasks(tasks).findings ?? []).map(({ message }) => message));
  return problems.length > 0 ? { problems } : { tasks };
}

function isReference(id: string): boolean {
  return /^CROSS::/i.test(id);
}

/** The one task of the named module with that id, else that title, else all those words in its title or context. */
function resolve(reference: string, modules: readonly ModulePlan[]): Task | undefined {
  const [, place = "", name = ""] = reference.match(/^CROSS::(.*)::(.*)$/i) ?? [];
  const module =
    modules.find((each) => each.name === place) ??
    modules.find((each) => loosen(each.name) === loosen(place)) ??
    modules.find((each) => loosen(each.prefix) === loosen(place));
  const wanted = wordsOf(name);
  if (!module || wanted.length === 0) return undefined;

  const holdsWords = (...texts: string[]): boolean => {
    const words = wordsOf(texts.join(" "));
    return wanted.every((word) => words.includes(word));
  };
  const byId = (task: Task) => [name, module.prefix + name].map(loosen).includes(loosen(task.id));
  const byText = [
    (task: Task) => loosen(task.title) === loosen(name),
    (task: Task) => holdsWords(task.title),
    (task: Task) => holdsWords(task.title, task.description ?? "", ...task.focusPaths, ...declaredPaths(task)),
  ];
  // An id that names no task must not match a task that merely mentions it.
  const isId = /^[A-Z]{0,2}\d+(\.\d+)*$/.test(name.trim());
  const tests = isId ? [byId] : [byId, ...byText];
  const matches = tests.map((test) => module.tasks.filter(test)).find((found) => found.length > 0);
  return matches?.length === 1 ? matches[0] : undefined;
}

function wordsOf(text: string): string[] {
  return text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
}

/** The longest reference goes first, since one may begin with another. */
function replaceReferences(text: string, targets: Map<string, string[]>): string {
  return [...targets]
    .filter(([, ids]) => ids.length > 0)
    .sort(([first], [second]) => second.length - first.length)
    .reduce((result, [reference, ids]) => result.split(reference).join(ids.join(", ")), text);
}
