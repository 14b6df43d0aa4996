export const taskStatuses = ["pending", "active", "completed", "failed", "blocked", "skipped"] as const;
export type TaskStatus = (typeof taskStatuses)[number];

export const approaches = ["tdd", "direct", "tests", "check", "manual"] as const;
export type Approach = (typeof approaches)[number];

/** A shell command. `cwd` is relative to the project. */
export interface Command {
  run: string;
  cwd?: string;
}

export interface Task {
  id: string;
  title: string;
  description?: string;
  status: TaskStatus;
  dependsOn: string[];
  parent?: string;
  writes: string[];
  /** Test configuration and manifests that the task may change freely. They count as `writes` too. */
  configures: string[];
  verify: Command[];
  acceptance: string[];
  approach?: Approach;
  focusPaths: string[];
  artifacts: { path: string; priority?: string; usage?: string }[];
  techStack: string[];
  meta: Record<string, unknown>;
}

export interface Plan {
  goal: string;
  tasks: Task[];
}
