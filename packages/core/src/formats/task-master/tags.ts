import { PlangateError } from "../../base/errors.ts";
import { type Fields, isFields } from "../../base/parsed-file.ts";
import { didYouMean, loosen, quote } from "../../base/suggest.ts";
import { keyOf } from "../plan-file/read-plan-file.ts";
import type { ReadOptions } from "../plan-reading.ts";

/** A list of tasks, and the keys that lead to it. A file from before tags has one, with no tag. */
interface TaskSet {
  tag?: string;
  path: string[];
  holder: Fields;
  tasks: unknown[];
}

function setsOf(data: unknown): TaskSet[] {
  if (!isFields(data)) return [];
  const setIn = (holder: unknown, tag?: string): TaskSet[] => {
    if (!isFields(holder)) return [];
    const key = keyOf(holder, "tasks");
    const tasks = holder[key];
    return Array.isArray(tasks) ? [{ tag, path: tag === undefined ? [key] : [tag, key], holder, tasks }] : [];
  };
  return [...Object.entries(data).flatMap(([tag, holder]) => setIn(holder, tag)), ...setIn(data)];
}

const ourFields = ["dependson", "parent", "writes", "configures", "verify", "acceptance", "approach", "meta"];

/** An old Task Master file is shaped like one of ours. In doubt it is ours, whose reader reports every strange field. */
export function isTaskMaster(data: unknown, file: string): boolean {
  const sets = setsOf(data);
  if (sets.length === 0 || sets.some(({ holder }) => keyOf(holder, "goal") in holder)) return false;
  const keys = new Set(sets.flatMap(({ tasks }) => tasks.filter(isFields).flatMap((task) => Object.keys(task))));
  const fields = new Set([...keys].map(loosen));
  const has = (...names: string[]): boolean => names.some((name) => fields.has(name));
  if (has("teststrategy")) return true;
  if (has(...ourFields)) return false;
  if (sets.some(({ tag }) => tag !== undefined) || /(^|[\\/])tasks\.json$/i.test(file)) return true;
  return has("dependencies") && has("details", "subtasks", "priority");
}

/** The tasks of `tag`, else of the current tag, else of `master` or the only tag. */
export function chooseTag(data: unknown, file: string, { tag, currentTag }: ReadOptions): TaskSet {
  // Task Master starts every project on `master`, so that says nothing.
  const wanted = tag ?? (currentTag === "master" ? undefined : currentTag);
  const sets = setsOf(data);
  const nameOf = ({ tag }: TaskSet): string => tag ?? "master";
  const [only, ...others] = sets;
  if (only && wanted === undefined && others.length === 0) return only;
  const [chosen, rival] = sets.filter((set) => nameOf(set) === (wanted ?? "master"));
  if (rival) {
    throw new PlangateError("invalid-plan", 'There are tasks both in "master" and in no tag. Keep one list.', { file });
  }
  if (chosen && (wanted !== undefined || chosen.tasks.length > 0)) return chosen;
  const names = sets.map(nameOf);
  const fault =
    wanted === undefined
      ? 'There are no tasks in a "master" tag.'
      : `There is no tag ${quote(wanted)}${tag === undefined ? ", which state.json names" : ""}.${didYouMean(wanted, names)}`;
  throw new PlangateError("invalid-usage", `${fault} Choose a tag: ${names.map(quote).join(", ")}.`, { file });
}
