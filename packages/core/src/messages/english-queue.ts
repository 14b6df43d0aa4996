import { alignedTable } from "../base/markdown.ts";

/** `columns` translates the headers of a queue's table, and of a change to one. */
export const queuePages = (columns: Record<string, string>) => ({
  "queue-table": ({ rows: [header = [], ...rows] }: { rows: string[][] }) =>
    alignedTable([header.map((name) => columns[name] ?? name), ...rows]),
});

export const englishQueue = {
  "queue-edit-question": () => "Change the feature queue like this?",
  ...queuePages({}),
  "queue-edit-change": () => "## The change",
  "queue-edit-result": () => "## The queue afterwards",
  "queue-edit.apply": () => "Apply the change",
  "queue-edit.adjust": () => "Say what should be different",
  "queue-edit.cancel": () => "Leave the queue as it is",
  "queue-edit-refused": ({ reason }: { reason: string }) => `The queue was not changed. ${reason}`,
  "queue-edit-needless": () => "The queue is like that already.",
  "queue-edit-stale": () => "The queue has changed since that question was asked, so nothing was written.",
  "queue-edited": ({ summary }: { summary: string }) => `The queue was changed. ${summary}`,
};
