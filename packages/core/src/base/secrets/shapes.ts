import { hasLetterAndDigit, isCommon, isDistinctive, isSecretName, looksRandom } from "./values.ts";

export const hidden = "(hidden)";

const keyLine = String.raw`(?:[\s"'+,-]|\\[rn]){1,40}[A-Za-z\d+/]{16,}=*`;
const keyEnd = String.raw`(?:(?:\s|\\[rn]){0,40}[A-Za-z\d+/=]{0,15}(?:\s|\\[rn]){0,40}-----END [A-Z ]{0,30}-----)`;

/** Values that are known by their look. The first group is kept. None can hold a shell's operators. */
const shapes = [
  new RegExp(`()-----BEGIN [A-Z ]{0,30}PRIVATE KEY-----(?:${keyLine})+${keyEnd}?`, "g"),
  // A private key whose start was cut off.
  /(^…)[A-Za-z\d+/=\s]*-----END [A-Z ]{0,30}PRIVATE KEY-----/gm,
  /(:\/\/)(?:[\w.%+-]*:[\w.%+=~!*^:@-]+|\w{20,})(?=@)/g,
  /(\b(?:Bearer|Basic) )(?=[a-z]*[\d+=_A-Z])(?![A-Z][a-z]+\b)[\w.+/~-]{12,}=*/g,
  /()(?<![\w-])(?:[sr]k[-_]|gh[pousr]_|github_pat_|glpat-|xox[a-z]-|npm_|hf_|whsec_)(?=[\w-]*?(?=[a-z]*[\dA-Z])[a-zA-Z\d]{10})[\w-]{16,}/g,
  /()(?<![\w-])(?:A[KS]IA[A-Z\d]{16}|AIza[\w-]{30,}|eyJ[\w-]{8,}\.[\w-]+\.[\w-]*)/g,
];

/** A word that was cut, at the start of a tail or the end of a line, has lost what would show it to be a secret. */
const cutWord = /(?<=^…)[\w+/=.-]+|(?<![\w+/=.-])[\w+/=.-]+(?=…$)/gm;

const assignmentOf = (links: string, value: string) => ({
  lead: new RegExp(String.raw`(?<![\w.-])([\w.-]+)(${links})`, "g"),
  value: new RegExp(value, "y"),
});

const word = String.raw`[\w+/=.~!@#%^*-]{0,2000}[\w+/=~!@#%^*-]`;
const inOutput = assignmentOf(String.raw`\\?["']? ?[=:] ?(?:\\?["'])?`, String.raw`${word}(?![\w([])`);
const inTitle = assignmentOf(
  String.raw`["'\x60]? ?[=:] ?| to | `,
  String.raw`"[^"]*"|'[^']*'|\x60[^\x60]*\x60|[^\s"'\x60]{0,2000}[^\s"'\x60,;.)]`,
);

/** Takes out of output, prose or code what has a secret's usual form, and keeps the secret's name. */
export function hideShapes(text: string): string {
  const left = shapes
    .reduce((rest, shape) => rest.replace(shape, `$1${hidden}`), text)
    .replace(cutWord, (part) => (looksRandom(part) ? hidden : part));
  return hideAssigned(left, inOutput, isSecretInOutput);
}

/** A title is a person's sentence and is kept for good, so less is needed for a value to be taken out. */
export function hideShapesInTitle(line: string): string {
  return hideShapes(hideAssigned(line, inTitle, isSecretInTitle));
}

function hideAssigned(text: string, form: typeof inTitle, isSecret: typeof isSecretInTitle): string {
  let [kept, from] = ["", 0];
  for (const { 0: lead, 1: name = "", 2: link = "", index } of text.matchAll(form.lead)) {
    if (index < from || !isSecretName(name)) continue;
    form.value.lastIndex = index + lead.length;
    const given = form.value.exec(text)?.[0];
    if (!given || given.startsWith("(hidden") || !isSecret(name, link, given)) continue;
    kept += text.slice(from, index + lead.length) + hidden;
    from = index + lead.length + given.length;
  }
  return kept + text.slice(from);
}

/** Parsers have tokens and maps have keys, so only a variable's or a password's value may look like a word. */
function isSecretInOutput(name: string, link: string, given: string): boolean {
  const isVerdict = /^pass$/i.test(name) && link === ": ";
  if (name === "key" || isVerdict || !isDistinctive(given) || /^[A-Za-z_]\w*\.[A-Za-z_]+\b/.test(given)) return false;
  const isVariable = name === name.toUpperCase();
  if (isVariable && link === "=") return true;
  const isLiteral = link === "=" || /["']$/.test(link);
  if (/pass|secret/i.test(name) && (isLiteral || isVariable) && hasLetterAndDigit(given)) return given.length >= 8;
  return given.length >= 12 && looksRandom(given);
}

/** Without `=`, "token: refresh it" and "move API_KEY to config" are prose, so the value must look like a secret. */
function isSecretInTitle(name: string, link: string, given: string): boolean {
  if (/^["'`]?\$[{A-Z]|^\d{1,5}$/.test(given) || isCommon(given) || !/[\p{L}\d]/u.test(given)) return false;
  const isVariable = /[_.-]|[a-z][A-Z]/.test(name) || name === name.toUpperCase();
  const isCode = name === "key" || (link === " = " && !/^["'`]/.test(given) && name !== name.toUpperCase());
  if (link.includes("=") && !isCode) return true;
  if (link.includes(":") && isVariable) return true;
  if (/\/\w+\.[a-z]{1,4}\W?$/.test(given) || !hasLetterAndDigit(given)) return false;
  return given.length >= (link.includes(":") || (link === " to " && (isVariable || /pass/i.test(name))) ? 6 : 16);
}
