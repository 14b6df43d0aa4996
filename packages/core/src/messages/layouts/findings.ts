export interface ShownFinding {
  code?: string;
  message: string;
  tasks?: string[];
}

/** What code finds in a plan that is well formed. `quoted` is the last name that the English message quotes. */
export type FindingWords = Record<
  | "no-criteria"
  | "invalid-steps"
  | "no-command"
  | "no-writes"
  | "vague-focus"
  | "large-task"
  | "duplicate-task"
  | "too-many-tasks"
  | "too-deep"
  | "write-collision"
  | "uncovered-requirement"
  | "not-assessed",
  (about: { tasks: string; quoted: string }) => string
>;

/** A finding is stored in English. Those of a reviewer or a user's rule are shown as they were written. */
export const findingIn =
  (words: FindingWords, list: (items: string[]) => string) =>
  ({ code = "", message, tasks = [] }: ShownFinding): string => {
    if (!Object.hasOwn(words, code)) return message;
    const quoted = message.match(/"(?:[^"\\]|\\.)*"/g)?.at(-1) ?? "";
    return words[code as keyof FindingWords]({ tasks: list(tasks), quoted });
  };
