/**
 * What every reader refuses. Each lies far above real use, and below what would exhaust the stack or the memory.
 * docs/limits.md states them.
 */
export const limits = {
  fileMegabytes: 64,
  /** Lines and items in one file. A parser keeps hundreds of bytes for each, however short it is. */
  items: 2_000_000,
  depth: 100,
  /** What all the aliases in a YAML file expand to. */
  aliasMegabytes: 10,
  tasks: 200_000,
  /** Those that a task list implies, where two runs of parallel tasks need one for each pair. */
  dependencies: 2_000_000,
  replyMegabytes: 4,
} as const;

export const megabyte = 2 ** 20;

/** A count with commas. `toLocaleString` would first load locale data, which slows the start of a command. */
export const figure = (count: number): string => String(count).replace(/\B(?=(?:\d{3})+$)/g, ",");

/** What to say of input that is over each limit. */
export const overLimit: Record<keyof typeof limits, string> = {
  fileMegabytes: `The file is over ${limits.fileMegabytes} MB. Make it smaller.`,
  items: `The file has over ${figure(limits.items)} lines and items. Make it smaller.`,
  depth: `The data nests over ${limits.depth} levels deep. Flatten it.`,
  aliasMegabytes: `Aliases expand to over ${limits.aliasMegabytes} MB. Use fewer.`,
  tasks: `The plan has over ${figure(limits.tasks)} tasks. Split it.`,
  dependencies: `The list implies over ${figure(limits.dependencies)} dependencies. Group its tasks under headings.`,
  replyMegabytes: `The reply is over ${limits.replyMegabytes} MB. Send a shorter one.`,
};
