export const complexityLevels = ["trivial", "standard", "complex", "massive"] as const;
type Complexity = (typeof complexityLevels)[number];

/** How far a change is felt, in the order of the complexities. */
export const reaches = ["none", "module", "modules", "system"] as const;
/** What sort of work a goal is, in the same order. */
export const kinds = ["tweak", "feature", "restructuring", "migration"] as const;

interface Signals {
  reach?: (typeof reaches)[number] | undefined;
  kind?: (typeof kinds)[number] | undefined;
}

const leastFiles = [0, 3, 6, 11];

/** The highest level that any signal points to: the files that would change, their reach, or the kind of work. */
export function rateComplexity(files: number, reports: Signals[]): Complexity {
  const applies = (_: Complexity, level: number) =>
    files >= (leastFiles[level] ?? 0) ||
    reports.some(({ reach, kind }) => reach === reaches[level] || kind === kinds[level]);
  return complexityLevels.findLast(applies) ?? "trivial";
}
