// What `plangate check` needs of core, so that it starts without the workflows, their schemas or the YAML parser.
// Like `internal`, it is outside the compatibility promise.

export { decodeText } from "./base/decode-text.ts";
export { messageOf, PlangateError } from "./base/errors.ts";
export { figure, limits, megabyte, overLimit } from "./base/limits.ts";
export { isWithin } from "./base/paths.ts";
export { plainJson, plainLine, plainText } from "./base/plain-text.ts";
export { shellWord } from "./base/shell-word.ts";
export { quote } from "./base/suggest.ts";
export { parseJsonPlan } from "./formats/plan-file/parse-json-plan.ts";
export { makesDemands } from "./plan/demands.ts";
export { verdictOf } from "./plan/findings.ts";
export { checkPlan } from "./plan/graph/check-plan.ts";
