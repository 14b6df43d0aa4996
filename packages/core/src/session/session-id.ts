import { digest } from "../digest.ts";

const prefix = "WFS-";
const maxSlugLength = 40;
const maxLength = 50;

/**
 * A session's id: the words of its goal, in any script, valid as a folder name and in a git ref.
 * If the id is taken, ask again with the next `attempt`.
 */
export function sessionId(goal: string, attempt = 1): string {
  const suffix = attempt > 1 ? `-${String(attempt).padStart(3, "0")}` : "";
  const words = goal
    .replace(/\p{Default_Ignorable_Code_Point}/gu, "")
    .normalize("NFKC")
    .toLowerCase()
    .match(/[\p{L}\p{N}][\p{L}\p{N}\p{M}]*/gu);
  const slug = (words?.join("-") ?? `plan-${digest(goal).slice(0, 8)}`)
    .slice(0, Math.min(maxSlugLength, maxLength - prefix.length - suffix.length))
    // The cut may leave a hyphen, or half of a character.
    .replace(/[-\p{Surrogate}]+$/u, "");
  return prefix + slug + suffix;
}
