// What the command line needs beyond the library. It is outside the compatibility promise.

export { diffReader } from "./commands/read-diff.ts";
export { extendSession } from "./commands/sessions.ts";
export { type ProjectTrial, tryProject } from "./commands/try-project.ts";
export { projectFiles } from "./documents/project-files.ts";
export { createFolder, replaceFile } from "./files/durable-files.ts";
export { findSession } from "./project/find-session.ts";
export { type LocalProject, openProject, refuseWorker, reportOf } from "./project/project.ts";
export { keptWork, requireTasks } from "./project/session-diff.ts";
export type { LaunchOptions } from "./run/options.ts";
export { locateRun } from "./run/prepare.ts";
export { loadSettings } from "./settings/load-settings.ts";
export { cutMiddle } from "./store/log-entry.ts";
export { showMarkdown } from "./terminal/show-markdown.ts";
export { showTable } from "./terminal/show-table.ts";
