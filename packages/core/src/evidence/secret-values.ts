import { hasSecretWord, isDistinctive, isSecretName, isSuspect, looksRandom, matches } from "../base/secrets/values.ts";
import { isProgramCode } from "./patterns.ts";

const urlPassword = /:\/\/[^\s/:@]*:([^\s/]+)@/g;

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
