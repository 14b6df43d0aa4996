const secretWord =
  "(?:secret|token|password|passwd|passphrase|credentials?|apikey|(?:^|_)(?:key|pass|pwd|auth|pat|salt))";

const endsInSecretWord = new RegExp(String.raw`${secretWord}(?:_(?:base|value|\d+))?$`);

export const hasSecretWord = new RegExp(`(?:${secretWord}s?|dsn|webhook|cookie)(?:_|$)`);

const ordinaryKey = /(?:^|_)(?:primary|foreign|sort|partition|cache|public|config)_key/;

const publicName = /(?:^|_)(?:name|title|description|region|model|version|host)$/;

const common =
  /^(?:true|false|null|none|undefined|value|required|optional|disabled|localhost|development|production|password|postgres(?:ql)?|changeme)$/i;

const path = /^(?:(?:~|\.{0,2})\/|[a-z]:\\).*$|^[\w./-]+\/[\w.-]+\.[a-z]{1,5}$|^[\w-]+\.(?:pem|key|json|txt)$/i;

const wordsOf = (name: string) => name.replace(/([a-z\d])([A-Z])/g, "$1_$2").replace(/[.-]/g, "_");

export const matches = (pattern: RegExp, name: string) => pattern.test(wordsOf(name).toLowerCase());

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
export function isSuspect(name: string, value: string): boolean {
  if (matches(publicName, name) || !isDistinctive(value)) return false;
  const isAddress = /^[a-z\d@_-]+(?:\.[a-z\d@_-]+)+(?::\d+)?$/.test(value);
  return looksRandom(value) || (!isAddress && value.length >= (hasLetterAndDigit(value) ? 12 : 16));
}
