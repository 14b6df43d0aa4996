export { codex } from "./adapter.ts";
export { isCodexInstalled } from "./installation.ts";
export type { CodexAnswers, CodexOptions, CodexQuestion } from "./options.ts";
