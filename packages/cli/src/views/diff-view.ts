import { plainLine } from "@plangate/core/checking";
import type { DiffPart, SessionDiff } from "@plangate/runtime";
import type { Wording } from "../wording/wording.ts";
import type { Cell, Screen, Style } from "./screen.ts";
import { blocks, bold, lines, noted } from "./words.ts";

/** With `exact`, as for a pipe, Windows line ends stay too, so that `git apply` can read the patch. */
export function diffView(
  screen: Screen,
  { task, patch, cut, parts }: SessionDiff,
  { stat, exact }: { stat: boolean; exact: boolean },
): string {
  const { words } = screen;
  if (parts.length === 0) return screen.paragraph(task === null ? words.nothingLanded : words.unchanged(task));
  const shown = patchLines(patch).map(({ text, style }) => {
    const end = exact && text.endsWith("\r") ? "\r" : "";
    return screen.verbatim({ text: text.slice(0, text.length - end.length), style }) + end;
  });
  const whole = parts.map(({ from, to }) => ({
    label: words.next.wholeDiff,
    command: `git diff ${from}...${to}`,
  }));
  return blocks(
    ...parts.map((part) => partView(screen, part)),
    !stat && shown.join("\n"),
    !stat && cut && screen.steps(whole),
  );
}

function partView(screen: Screen, part: DiffPart): string {
  const rows = part.files.map(({ path, renamedFrom, added, removed }): Cell[] => [
    { text: added ? `+${added}` : "", style: "green" },
    { text: removed ? `-${removed}` : "", style: "red" },
    plainLine(noted(renamedFrom ? `${renamedFrom} → ${path}` : path, added === null && screen.words.binary)),
  ]);
  return lines(screen.paragraph(bold(partTitle(screen.words, part))), screen.table(rows));
}

export function partTitle(words: Wording, { state, files }: DiffPart): string {
  const sum = (side: "added" | "removed") => files.reduce((total, file) => total + (file[side] ?? 0), 0);
  return `${words.parts[state]}: ${words.files(files.length)}, +${sum("added")} -${sum("removed")}`;
}

const styles: Record<string, Style> = { "+": "green", "-": "red", "@": "cyan", "[": "yellow" };

/** A file's header lasts until its first hunk, so a removed line that starts with `--` is not taken for one. */
export function patchLines(patch: string): { text: string; style: Style | undefined }[] {
  let isHeader = false;
  return patch
    .replace(/\n$/, "")
    .split("\n")
    .map((text) => {
      isHeader = text.startsWith("diff --git ") || (isHeader && !/^[@[]/.test(text));
      return { text, style: isHeader ? "bold" : styles[text.charAt(0)] };
    });
}
