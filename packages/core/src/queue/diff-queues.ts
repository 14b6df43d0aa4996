import type { Feature, Queue } from "./queue.ts";

/** One value of one feature. A new feature has each of its values, with no `before`. */
export interface QueueChange {
  id: string;
  field: string;
  before?: string;
  after?: string;
}

/** What differs in the features, in the order of `after`. */
export function diffQueues(before: Queue | null | undefined, after: Queue): QueueChange[] {
  const old = new Map(before?.features.map((feature) => [feature.id, shown(feature)]));
  const now = new Map(after.features.map((feature) => [feature.id, shown(feature)]));
  return [...new Set([...now.keys(), ...old.keys()])].flatMap((id) => {
    const [was = {}, is = {}] = [old.get(id), now.get(id)];
    return Object.keys({ ...is, ...was })
      .filter((field) => was[field] !== is[field])
      .map((field) => ({ id, field, before: was[field], after: is[field] }));
  });
}

function shown({ id: _id, title, milestones, ...rest }: Feature): Record<string, string | undefined> {
  const values = { title, ...rest, milestones: milestones.map(({ id, status }) => `${id} (${status})`) };
  return Object.fromEntries(Object.entries(values).map(([field, value]) => [field, textOf(value) || undefined]));
}

function textOf(value: unknown): string {
  if (Array.isArray(value)) return value.join(", ");
  return typeof value === "object" ? JSON.stringify(value) : String(value ?? "");
}

/** A field's name as the queue's file spells it. */
export function fieldName(field: string): string {
  return field.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`);
}

/** One line, for the log. */
export function describeChanges(changes: readonly QueueChange[]): string {
  const added = new Set(changes.filter(({ field, before }) => field === "title" && !before).map(({ id }) => id));
  return changes
    .filter(({ id, field }) => !added.has(id) || field === "title")
    .map(({ id, field, before = "none", after = "none" }) =>
      added.has(id) ? `${id} added: ${after}` : `${id} ${fieldName(field)}: ${before} → ${after}`,
    )
    .join("; ");
}
