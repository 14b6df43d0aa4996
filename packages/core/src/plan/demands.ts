import type { Task } from "./plan.ts";

export const neverWritable = /^(?:\.workflow(?:\/|$)|plangate\.yaml$)|(?:^|\/)node_modules(?:\/|$)/i;

/** Whether a task asks for something that may be impossible. Most do not, so a check need not load the rules. */
export function makesDemands({ approach, breaksChecks, writes }: Task): boolean {
  return (
    approach === "tdd" ||
    approach === "tests" ||
    breaksChecks === true ||
    writes.some((path) => neverWritable.test(path))
  );
}
