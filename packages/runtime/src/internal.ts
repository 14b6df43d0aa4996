// What the command line needs beyond the library. It is outside the compatibility promise.
export { locateRun } from "./run/locate-run.ts";
export { openProject, refuseWorker } from "./sessions/project.ts";
export { markdownText } from "./terminal/markdown-text.ts";
