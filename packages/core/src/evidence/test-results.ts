/** One test in one run. */
export interface TestCase {
  /** From the project's folder, with forward slashes. Absent if it cannot be told. */
  file?: string;
  /** With the suites around it, joined by ` > `. Empty for a file or package that failed outside any test. */
  name: string;
  outcome: "passed" | "failed" | "skipped";
  /** Why it failed. */
  message?: string;
}

/** What a command's test runners reported. */
export type TestResults =
  /** An empty list means that a known runner started and reported no test. */
  | { tests: TestCase[] }
  /** There should have been results, and they could not be had. The exit code then decides. */
  | { problem: string };
