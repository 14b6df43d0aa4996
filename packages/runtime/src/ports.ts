// The parts of one machine's ports that another runner builds on. They are outside the compatibility promise.
export { projectFiles } from "./documents/project-files.ts";
export { look } from "./files/look.ts";
export { createGit, withoutGitRedirection } from "./git/git.ts";
export { holdAdapters } from "./hosts/hold-adapters.ts";
export { oneLine } from "./hosts/one-line.ts";
export { readPlan } from "./plans/read-plan.ts";
export { orAbort, within } from "./process/deadlines.ts";
export { openSecrets } from "./project/open-secrets.ts";
export { decider, type LocalProject, openProject } from "./project/project.ts";
export { openRepository } from "./repository/open-repository.ts";
export { openMachine, trackingFolder } from "./run/machine.ts";
export { maskedWorkers, maskPort } from "./run/mask-ports.ts";
export { oneAtATime } from "./run/one-at-a-time.ts";
export { route } from "./run/routing.ts";
export { runHandle } from "./run/run-handle.ts";
export { loadSettings } from "./settings/load-settings.ts";
