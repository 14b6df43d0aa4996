export { claude } from "./adapter.ts";
export { isClaudeInstalled } from "./installation.ts";
export type { ClaudeAnswers, ClaudeOptions, ClaudeQuestion } from "./options.ts";
