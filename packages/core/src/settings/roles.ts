import { z } from "zod";
import { Words } from "../base/schemas.ts";
import { quote } from "../base/suggest.ts";

/** The roles of the built-in workflows. */
export const builtInRoles: readonly string[] = [
  "context",
  "conflicts",
  "explore",
  "interview",
  "plan",
  "queue",
  "strategy",
  "verify",
  "review",
  "test",
  "implement",
  "audit",
  "commit",
];

/** Progress and logs show the runner's own commands under this name, beside the workers. */
const taken = [...builtInRoles, "runner"];

const Reviewer = z.strictObject({
  // It becomes part of workers' ids, and so of refs and file names.
  role: z
    .string()
    .regex(/^[A-Za-z][\w-]{0,39}$/)
    .describe("a name of at most 40 letters, digits, - and _ that starts with a letter"),
  brief: Words,
});

export const Reviewers = z.array(Reviewer).superRefine((reviewers, context) => {
  const names = reviewers.map(({ role }) => role.toLowerCase());
  for (const [index, name] of names.entries()) {
    const owner = taken.includes(name) ? "plangate uses itself" : names.indexOf(name) < index && "another reviewer has";
    const message = `cannot be ${quote(name)}, a name that ${owner}. Choose another.`;
    if (owner) context.addIssue({ code: "custom", message, path: [index, "role"] });
  }
});

export function reviewerRoles({ reviewers = [] }: { reviewers?: { role: string }[] | undefined }): string[] {
  return reviewers.map(({ role }) => role);
}
