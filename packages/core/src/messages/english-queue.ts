import { paragraphs } from "./markdown.ts";

export const englishQueue = {
  "queue-edit-question": () => "Change the feature queue like this?",
  /** Both are Markdown tables. */
  "queue-edit-body": ({ changes, queue }: { changes: string; queue: string }) =>
    paragraphs("## The change", changes, "## The queue afterwards", queue),
  "queue-edit.apply": () => "Apply the change",
  "queue-edit.adjust": () => "Say what should be different",
  "queue-edit.cancel": () => "Leave the queue as it is",
  "queue-edit-refused": ({ reason }: { reason: string }) => `The queue was not changed. ${reason}`,
  "queue-edit-needless": () => "The queue is like that already.",
  "queue-edit-stale": () => "The queue has changed since that question was asked, so nothing was written.",
  "queue-edited": ({ summary }: { summary: string }) => `The queue was changed. ${summary}`,
};
