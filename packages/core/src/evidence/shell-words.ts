/** A `$` expands nothing at the end of a word, where patterns such as `^TestName$` have it. */
const piece = /'([^']*)'|"((?:[^"\\]|\\.)*)"|\\(.)|([^\s'"\\$`|&;<>()]+|\$(?= |$))|([ \t]+)|(&&)|./gsy;

/**
 * Splits a command line into its commands, and those into words without their quotes. It is `plain` if a POSIX shell
 * would do no more than expand globs and run the commands as an `&&` chain; otherwise the words are a best effort.
 * Shell parsers that were tried drop what they do not understand, such as all after a `#` in a word, which is unsafe here.
 */
export function shellWords(line: string): { commands: string[][]; plain: boolean } {
  let words: string[] = [];
  const commands = [words];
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
      commands.push(words);
    }
    inWord = text !== undefined;
  }
  const filled = commands.filter((command) => command.length > 0);
  return { commands: filled, plain: plain && filled.length === commands.length };
}
