export const replanScopes = ["tasks_only", "plan_update", "task_restructure", "comprehensive"] as const;
export type ReplanScope = (typeof replanScopes)[number];

export interface ReplanRequest {
  /** What should change, in the person's words. */
  text: string;
  /** Limits the change to this task, and what must follow from that. */
  task?: string | undefined;
  scope?: ReplanScope | undefined;
}
