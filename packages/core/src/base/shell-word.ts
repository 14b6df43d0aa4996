/** One argument as a POSIX shell needs it, quoted only if it must be. */
export function shellWord(word: string): string {
  return /^[\p{L}\p{M}\p{N}_@%+:,./-]+$/u.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
}
