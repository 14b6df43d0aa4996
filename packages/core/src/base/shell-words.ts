export interface ShellCommand {
  /** Without their quotes. */
  words: string[];
  /** Where it runs, after any `cd` earlier in the line. */
  folder: string;
}

/** A `$` expands nothing at the end of a word, where patterns such as `^TestName$` have it. */
const piece = /'([^']*)'|"((?:[^"\\]|\\.)*)"|\\(.)|([^\s'"\\$`|&;<>()]+|\$(?= |$))|([ \t]+)|(&&)|./gsy;

/**
 * Splits a command line into its commands. It is `plain` if a POSIX shell would do no more than expand globs and run
 * them as an `&&` chain; otherwise the words are a best effort. This is no general parser, on purpose: those guess at
 * what they do not know, and here the unknown must be refused.
 */
export function shellWords(line: string): { commands: ShellCommand[]; plain: boolean } {
  let words: string[] = [];
  const parts = [words];
  let inWord = false;
  let plain = !/[^\P{Cc}\t]/u.test(line.trim());
  for (const [, single, double, escaped, bare, space, and] of line.trim().matchAll(piece)) {
    const text = single ?? double?.replace(/\\(["\\$`])/g, "$1") ?? escaped ?? bare;
    if (text !== undefined) {
      if (double && /`|\$./s.test(double.replace(/\\./gs, "_"))) plain = false;
      if (bare && !inWord && /^[#~!]/.test(bare)) plain = false;
      words.push((inWord ? words.pop() : "") + text);
    } else if (!space) {
      if (!and) plain = false;
      words = [];
      parts.push(words);
    }
    inWord = text !== undefined;
  }

  const commands: ShellCommand[] = [];
  let folder = ".";
  for (const part of parts) {
    if (part.length > 0) commands.push({ words: part, folder });
    if (part[0] === "cd") folder = `${folder}/${part[1] ?? ""}`;
  }
  return { commands, plain: plain && commands.length === parts.length };
}

const takesValue =
  /^(?:--(?:import|(?:experimental.)?loader|require|prefix|workspace|filter|tests|projects|grep)|-pl|-run|-[kprwC])$/;

/** Joins the flags that are known to take a value with the next word, as `flag=value`. */
export function withValues(words: string[]): string[] {
  const joined: string[] = [];
  for (const word of words) {
    const isValue = takesValue.test(joined.at(-1) ?? "") && !word.startsWith("-");
    joined.push(isValue ? `${joined.pop()}=${word}` : word);
  }
  return joined;
}

export function programOf(word: string): string {
  return word.slice(word.lastIndexOf("/") + 1);
}
