// What the sibling packages share. It is outside the compatibility promise.
export { digest } from "./digest.ts";
export { messageOf } from "./errors.ts";
export type * from "./execution/repository.ts";
export { verdictOf } from "./plan/findings.ts";
export { SettingsSchema } from "./settings/settings.ts";
export { isInsideProject, matchesPath } from "./plan/paths.ts";
