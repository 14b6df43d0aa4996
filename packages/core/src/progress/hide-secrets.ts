const hidden = "(hidden)";
const value = String.raw`"[^"]*"|'[^']*'|\x60[^\x60]*\x60|[^\s"'\x60]*[^\s"'\x60,;.)]`;

const assignment = new RegExp(String.raw`(?<![\w.-])([\w.-]+)(["'\x60]? ?[=:] ?| to | )(?=(${value}))`, "g");
const secretName =
  /(?:secret|token|password|passwd|passphrase|credentials?|apikey|(?:^|_)(?:key|pass|pwd|auth|pat|salt))(?:_(?:base|value|\d+))?$/;

/** Values that are known by their look. The first group is kept. */
const shapes = [
  /()-----BEGIN [A-Z ]*PRIVATE KEY-----.*?(?:-----END [A-Z ]*-----|$)/g,
  /(:\/\/)[^\s/]+(?=@)/g,
  /(\b(?:Bearer|Basic) )(?=[a-z]*[\d+=_A-Z])(?![A-Z][a-z]+\b)[\w.+/~-]{12,}=*/g,
  /()\b(?:[sr]k[-_]|gh[pousr]_|github_pat_|glpat-|xox[a-z]-|npm_|hf_|whsec_)(?=[\w-]*[\dA-Z])[\w-]{16,}/g,
  /()\b(?:A[KS]IA[A-Z\d]{16}|AIza[\w-]{30,}|(?<!eyJ[\w-]*?-)eyJ[\w-]{8,}\.[\w-]+\.[\w-]*)/g,
];

/** Keeps the names of secrets in one line of text, and takes out their values. It knows only the usual forms. */
export function hideSecrets(line: string): string {
  const text = shapes.reduce((left, shape) => left.replace(shape, `$1${hidden}`), line);
  let [kept, from] = ["", 0];
  for (const { 0: lead, 1: name = "", 2: link = "", 3: given = "", index } of text.matchAll(assignment)) {
    if (index < from || given.startsWith("(hidden") || !isSecret(name, link, given)) continue;
    kept += text.slice(from, index + lead.length) + hidden;
    from = index + lead.length + given.length;
  }
  return kept + text.slice(from);
}

/** Without `=`, "token: refresh it" and "move API_KEY to config" are prose, so the value must look like a secret. */
function isSecret(name: string, link: string, given: string): boolean {
  const words = name.replace(/([a-z\d])([A-Z])/g, "$1_$2").replace(/[.-]/g, "_");
  if (!secretName.test(words.toLowerCase()) || /^["'`]?\$[{A-Z]/.test(given)) return false;
  if (link.includes("=")) return true;
  const isVariable = words.includes("_") || name === name.toUpperCase();
  if (link.includes(":") && isVariable) return true;
  if (/\/\w+\.[a-z]{1,4}\W?$/.test(given) || !/[a-z]/i.test(given) || !/\d/.test(given)) return false;
  return given.length >= (link.includes(":") || (link === " to " && (isVariable || /pass/i.test(name))) ? 6 : 16);
}
