export const complexityLevels = ["trivial", "standard", "complex", "massive"] as const;
type Complexity = (typeof complexityLevels)[number];

/** How far a change is felt, in the order of the complexities. */
export const reaches = ["none", "module", "modules", "system"] as const;
type Reach = (typeof reaches)[number];

const leastFiles = [0, 3, 6, 11];
const goalWords = [
  /\b(fix|typo|add)\b/i,
  /\b(implement|create)\b/i,
  /\b(refactor|redesign)\b/i,
  /\b(migrate|rewrite)\b/i,
];

/** The highest level that any signal points to: the goal's words, the files that would change, or their reach. */
export function rateComplexity(goal: string, files: number, reported: Reach[]): Complexity {
  const applies = (_: Complexity, level: number) =>
    files >= (leastFiles[level] ?? 0) ||
    goalWords[level]?.test(goal) ||
    reported.some((reach) => reach === reaches[level]);
  return complexityLevels.findLast(applies) ?? "trivial";
}
