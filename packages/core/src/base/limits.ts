/**
 * What every reader refuses. Each lies far above real use, and below what would exhaust the stack or the memory.
 * docs/plans.md states them.
 */
export const limits = {
  fileMegabytes: 64,
  /** In one file: values and signs of JSON or YAML, or lines of Markdown. Each costs a parser hundreds of bytes. */
  tokens: 5_000_000,
  depth: 100,
  /** What all the aliases in a YAML file expand to. */
  aliasMegabytes: 10,
  tasks: 200_000,
  /** Those that a task list implies, where two runs of parallel tasks need one for each pair. */
  dependencies: 2_000_000,
  /** Two globs take their lengths multiplied to compare. */
  pathLength: 4096,
  /** What the braces of one glob expand to. Each may be compared with each of another's. */
  alternatives: 512,
  replyMegabytes: 4,
} as const;

export const megabyte = 2 ** 20;

/** A count with commas. `toLocaleString` would first load locale data, which slows the start of a command. */
export const figure = (count: number): string => String(count).replace(/\B(?=(?:\d{3})+$)/g, ",");

/** What to say of input that is over each limit. */
export const overLimit: Record<keyof typeof limits, string> = {
  fileMegabytes: `The file is over ${limits.fileMegabytes} MB. Make it smaller.`,
  tokens: `The file has over ${figure(limits.tokens)} values, signs or lines. Make it smaller.`,
  depth: `The data nests over ${limits.depth} levels deep. Flatten it.`,
  aliasMegabytes: `Aliases expand to over ${limits.aliasMegabytes} MB. Use fewer.`,
  tasks: `The plan has over ${figure(limits.tasks)} tasks. Split it.`,
  dependencies: `The list implies over ${figure(limits.dependencies)} dependencies. Group its tasks under headings.`,
  pathLength: `is over ${figure(limits.pathLength)} characters long. Give one path in each item.`,
  alternatives: `has braces that give over ${limits.alternatives} alternatives. Use a wildcard, or split it into several paths.`,
  replyMegabytes: `The reply is over ${limits.replyMegabytes} MB. Send a shorter one.`,
};

/** An object with this key throws wherever it is turned into text or a number, also inside libraries. */
export const reservedKey = "toString";

export const usesReservedKey = `"${reservedKey}" is a reserved word, and cannot be a key. Choose another.`;
