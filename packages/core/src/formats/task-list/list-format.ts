import { isKiro } from "../kiro/read-kiro.ts";
import type { Line } from "../markdown-lines.ts";
import { isSpecKit } from "../spec-kit/marks.ts";
import { isSuperpowers } from "../superpowers/read-superpowers.ts";
import type { OutlineItem } from "./outline.ts";

export type ListFormat = "kiro" | "superpowers" | "speckit" | "openspec" | "markdown";

/** Which tool wrote a list, by its folder or else its content. */
export function formatOf(lines: readonly Line[], items: readonly OutlineItem[], file: string): ListFormat {
  const path = `/${file.replaceAll("\\", "/")}`;
  const isTasksFile = /\/tasks\.md$/i.test(path);
  if (isSuperpowers(lines, items)) return "superpowers";
  if (isTasksFile && path.includes("/openspec/changes/")) return "openspec";
  if ((isTasksFile && path.includes("/.kiro/specs/")) || isKiro(lines, items)) return "kiro";
  if (isSpecKit(lines) && (isTasksFile || items.some(({ box, id }) => box && /^T\d/.test(id ?? "")))) return "speckit";
  const isNumbered = ({ level, title, children }: OutlineItem) =>
    level !== undefined && /^\d+\.\s/.test(title) && children.some(({ id }) => /^\d+\.\d/.test(id ?? ""));
  return isTasksFile && items.some(isNumbered) ? "openspec" : "markdown";
}
