import type { Command } from "../plan/plan.ts";

const squeezed = (text: string) => text.replace(/\p{Cc}\[[\d;]*[A-Za-z]/gu, "").replace(/\s+/g, " ");

/**
 * Looks for a command's `prints` in any amount of output, in constant memory. Colours and the amount of white space do
 * not count. Nor does part of a longer word or number: "0 failed" is not in "10 failed".
 */
export function watchOutput({ prints = "" }: Command): { add(text: string): void; missing(): string[] } {
  const lines = prints.split("\n").flatMap((line) => line.trim() || []);
  let wanted = lines.map((line) => {
    const literal = squeezed(line).replace(/[$()*+.?[\\\]^{|}]/g, "\\$&");
    const [start, end] = [/^\w/, /\w$/].map((edge) => (edge.test(line) ? "\\W" : ""));
    return { line, pattern: new RegExp(`${start}${literal}${end}`) };
  });
  const overlap = 4096 + prints.length;
  let recent = "\n";

  function add(text: string): void {
    if (wanted.length === 0) return;
    const seen = squeezed(recent + text);
    wanted = wanted.filter(({ pattern }) => !pattern.test(seen));
    recent = (recent + text).slice(-overlap);
  }

  return {
    add,
    missing() {
      add("\n");
      return wanted.map(({ line }) => line);
    },
  };
}
