// What `plangate check` needs of core, so that it starts without the workflows, their schemas or the YAML parser.
// Like `internal`, it is outside the compatibility promise.
export { messageOf, PlangateError } from "./errors.ts";
export { decodeText } from "./formats/decode-text.ts";
export { parseJsonPlan } from "./formats/plan-file/parse-json-plan.ts";
export { checkPlan } from "./graph/check-plan.ts";
export { figure, limits, megabyte, overLimit } from "./limits.ts";
export { plainJson, plainLine, plainText } from "./messages/plain-text.ts";
export { shellWord } from "./messages/shell-word.ts";
export { verdictOf } from "./plan/findings.ts";
export { quote } from "./plan/suggest.ts";
