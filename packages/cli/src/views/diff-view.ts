import { plainLine } from "@plangate/core/checking";
import type { DiffPart, SessionDiff } from "@plangate/runtime";
import type { Cell, Screen, Style } from "./screen.ts";
import { blocks, bold, count, lines } from "./words.ts";

/** With `exact`, as for a pipe, Windows line ends stay too, so that `git apply` can read the patch. */
export function diffView(
  screen: Screen,
  { task, patch, cut, parts }: SessionDiff,
  { stat, exact }: { stat: boolean; exact: boolean },
): string {
  if (parts.length === 0)
    return screen.paragraph(task === null ? "No change has landed." : `Task ${task} has changed nothing so far.`);
  const shown = patchLines(patch).map(({ text, style }) => {
    const end = exact && text.endsWith("\r") ? "\r" : "";
    return screen.verbatim({ text: text.slice(0, text.length - end.length), style }) + end;
  });
  const whole = parts.map(({ from, to }) => ({
    label: "It is cut. See all of it",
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
    plainLine(`${renamedFrom ? `${renamedFrom} → ` : ""}${path}${added === null ? " (binary, or over 1 MB)" : ""}`),
  ]);
  return lines(screen.paragraph(bold(partTitle(part))), screen.table(rows));
}

const states = { landed: "Landed", kept: "Kept, not landed", undone: "Landed, then undone" };

export function partTitle({ state, files }: DiffPart): string {
  const sum = (side: "added" | "removed") => files.reduce((total, file) => total + (file[side] ?? 0), 0);
  return `${states[state]}: ${count(files.length, "file")}, +${sum("added")} -${sum("removed")}`;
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
