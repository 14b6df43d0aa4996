export { opencode } from "./adapter.ts";
export { isOpenCodeInstalled } from "./installation.ts";
export type { OpenCodeAnswers, OpenCodeOptions, OpenCodeQuestion } from "./options.ts";
