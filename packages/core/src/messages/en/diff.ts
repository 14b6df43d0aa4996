type Field = { id: string; field: string };

const named = (ids: string[]) =>
  ids.length > 1 ? `${ids.slice(0, -1).join(", ")} and ${ids.at(-1)}` : (ids[0] ?? "nothing");

/** The lines of a replan's changes. Values come quoted. */
export const diff = {
  "diff-design": () => "Design",
  "diff-goal": ({ goal }: { goal: string }) => `The goal is now ${goal}.`,
  "diff-added": ({ id, title }: { id: string; title: string }) => `Added ${id}: ${title}.`,
  "diff-removed": ({ id, title }: { id: string; title: string }) => `Removed ${id}: ${title}.`,
  "diff-order": () => "The tasks are listed in another order.",
  "diff-waits": ({ id, was, now }: { id: string; was?: string[] | undefined; now: string[] }) =>
    was ? `${id} now waits for ${named(now)}, instead of ${named(was)}.` : `${id} waits for ${named(now)}.`,
  "diff-set": ({ id, field, value, isNew }: Field & { value: string; isNew: boolean }) =>
    `${id}: ${field} is ${isNew ? "" : "now "}${value}.`,
  "diff-unset": ({ id, field }: Field) => `${id}: ${field} is no longer set.`,
  "diff-gains": ({ id, field, items }: Field & { items: string }) => `${id}: ${field} gains ${items}.`,
  "diff-loses": ({ id, field, items }: Field & { items: string }) => `${id}: ${field} loses ${items}.`,
  "diff-rearranged": ({ id, field }: Field) => `${id}: ${field} has the same items, rearranged.`,
  "diff-meta": ({ id, key }: { id: string; key: string }) => `${id}: meta changes in ${key}.`,
};
