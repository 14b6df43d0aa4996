import { isProgramCode } from "../../evidence/patterns.ts";

const secretWord =
  "(?:secret|token|password|passwd|passphrase|credentials?|apikey|(?:^|_)(?:key|pass|pwd|auth|pat|salt))";
const endsInSecretWord = new RegExp(String.raw`${secretWord}(?:_(?:base|value|\d+))?$`);
const hasSecretWord = new RegExp(`(?:${secretWord}s?|dsn|webhook|cookie)(?:_|$)`);
const ordinaryKey = /(?:^|_)(?:primary|foreign|sort|partition|cache|public|config)_key/;
const publicName = /(?:^|_)(?:name|title|description|region|model|version|host)$/;

const common =
  /^(?:true|false|null|none|undefined|value|required|optional|disabled|localhost|development|production|password|postgres(?:ql)?|changeme)$/i;
const path = /^(?:(?:~|\.{0,2})\/|[a-z]:\\).*$|^[\w./-]+\/[\w.-]+\.[a-z]{1,5}$|^[\w-]+\.(?:pem|key|json|txt)$/i;
const urlPassword = /:\/\/[^\s/:@]*:([^\s/]+)@/g;

const wordsOf = (name: string) => name.replace(/([a-z\d])([A-Z])/g, "$1_$2").replace(/[.-]/g, "_");
const matches = (pattern: RegExp, name: string) => pattern.test(wordsOf(name).toLowerCase());

export const isSecretName = (name: string): boolean => matches(endsInSecretWord, name) && !matches(ordinaryKey, name);
export const isCommon = (value: string): boolean => common.test(value);
export const hasLetterAndDigit = (value: string): boolean => /[a-z]/i.test(value) && /\d/.test(value);

/** Whether some part of it looks generated. A name such as `base64Encoder` has only one run of digits. */
export function looksRandom(value: string): boolean {
  return (value.match(/[a-z\d]{8,}/gi) ?? []).some(
    (part) => /\d[a-z]+\d/i.test(part) || (part.length >= 20 && (hasLetterAndDigit(part) || /[A-Z]{4}/.test(part))),
  );
}

/** Whether a value that has a secret's name can be told from ordinary output. */
export function isDistinctive(value: string): boolean {
  if (value.length < (hasLetterAndDigit(value) ? 6 : 8) || isCommon(value) || /^\$\{?[A-Z_]+\}?$/.test(value))
    return false;
  if (/^[\w+]+:\/\//.test(value)) return looksRandom(value);
  // Base64 may begin with a slash.
  return !path.test(value) || (/^[a-z\d+/]{24,}=*$/i.test(value) && /[A-Z]/.test(value) && looksRandom(value));
}

/** Whether a value may be a secret although its name does not say so. */
function isSuspect(name: string, value: string): boolean {
  if (matches(publicName, name) || !isDistinctive(value)) return false;
  const isAddress = /^[a-z\d@_-]+(?:\.[a-z\d@_-]+)+(?::\d+)?$/.test(value);
  return looksRandom(value) || (!isAddress && value.length >= (hasLetterAndDigit(value) ? 12 : 16));
}

function secretsOf(name: string, value: string, { trustsName }: { trustsName: boolean }): string[] {
  const passwords = [...value.matchAll(urlPassword)].flatMap(([, password = ""]) => [password, decoded(password)]);
  const isSecret = isSecretName(name) ? isDistinctive(value) : !trustsName && isSuspect(name, value);
  // Output may show a value's lines apart: indented, prefixed, or only some of them.
  const lines = isSecret ? value.split(/\r?\n|\\n/).map((line) => line.trim()) : [];
  const parts = lines.filter((line) => !line.startsWith("-----"));
  return [...(isSecret ? [value] : []), ...[...passwords, ...parts].filter(isDistinctive)];
}

function decoded(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}

/** The values of the variables that look secret, and the passwords in any variable's URLs. */
export function secretsInEnvironment(env: Record<string, string | undefined>): string[] {
  return Object.entries(env).flatMap(([name, value = ""]) => {
    const trustsName = !matches(hasSecretWord, name);
    const secrets = secretsOf(name, value.trim(), { trustsName });
    return secrets.length > 0 && value.trim().startsWith("{") ? [...secrets, ...secretsInFile("", value)] : secrets;
  });
}

const quoted = String.raw`"((?:[^"\\]|\\[^]){0,10000})"|'([^']{0,10000})'|\x60([^\x60]{0,10000})\x60`;
const setting = new RegExp(
  String.raw`(?<![\w.-])([\w.-]+)["']?[ \t]*(?:=>?|:(?=[ \t"']))[ \t]*(?:${quoted}|(?<!" ?: ?)([^\s{[].*))`,
  "g",
);

/**
 * The secrets in a private file: `.env`, INI, YAML, TOML, JSON, a key, or a lone token. In program code, only a quoted
 * value with a secret's name counts.
 */
export function secretsInFile(file: string, text: string): string[] {
  const isCode = isProgramCode(file) && !/\.env|\.sh$/.test(file);
  const named = [...text.matchAll(setting)].flatMap(([, name = "", double, single, backtick, bare]) => {
    const value = double?.replace(/\\(["\\])/g, "$1") ?? single ?? backtick;
    // Readers of `.env` differ on where a comment starts.
    const unquoted = isCode || !bare ? [] : [bare.replace(/\s+#.*/, ""), bare.replace(/#.*/, "")];
    return (value === undefined ? unquoted : [value]).flatMap((each) =>
      secretsOf(name, each.trim(), { trustsName: isCode }),
    );
  });
  const lone = text
    .split("\n")
    .map((line) => line.trim())
    .filter((line) => !isCode && /^[\w+/.-]+=*$/.test(line))
    .filter((line) => looksRandom(line) || (line === text.trim() && isDistinctive(line)));
  return [...named, ...lone];
}
