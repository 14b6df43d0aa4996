import { digest } from "./digest.ts";
import { PlangateError } from "./errors.ts";
import { quote } from "./suggest.ts";

const prefix = "WFS-";
const maxSlugLength = 40;
const maxLength = 50;

/**
 * A session's id: the words of its goal, in any script, valid as a folder name and in a git ref.
 * If the id is taken, ask again with the next `attempt`.
 */
export function sessionId(goal: string, attempt = 1): string {
  const suffix = attempt > 1 ? `-${String(attempt).padStart(3, "0")}` : "";
  return prefix + slugOf(goal, Math.min(maxSlugLength, maxLength - prefix.length - suffix.length)) + suffix;
}

/** The words of a text, in any script, with hyphens between them. */
export function slugOf(text: string, length = maxSlugLength): string {
  const words = text
    .replace(/\p{Default_Ignorable_Code_Point}/gu, "")
    .normalize("NFKC")
    .toLowerCase()
    .match(/[\p{L}\p{N}][\p{L}\p{N}\p{M}]*/gu);
  const slug = (words?.join("-") ?? `plan-${digest(text).slice(0, 8)}`).slice(0, length);
  // The cut may leave a hyphen, or half of a character.
  return slug.replace(/[-\p{Surrogate}]+$/u, "");
}

/** From the project. */
export function sessionFolder(session: string): string {
  return `.workflow/active/${session}`;
}

/** An id of the caller's choice. It becomes part of git refs and folder names. */
export function requireSession(session: string): string {
  if (typeof session === "string" && /^[\p{L}\p{N}_][\p{L}\p{M}\p{N}_-]{0,49}$/u.test(session)) return session;
  const advice = 'Use up to 50 letters, digits, "-" and "_".';
  throw new PlangateError("invalid-usage", `${quote(String(session))} cannot name a session. ${advice}`);
}
