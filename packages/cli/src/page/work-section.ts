import { plainLine } from "@plangate/core/checking";
import type { LogEntry, SessionDiff } from "@plangate/runtime";
import { partTitle, patchLines } from "../views/diff-view.ts";
import { describeEntry } from "../views/log-view.ts";
import { english } from "../wording/en.ts";
import { count } from "../wording/units.ts";
import { type Content, html, type Markup } from "./html.ts";
import { note, section, timeOf } from "./pieces.ts";
import type { Subject, Work } from "./subject.ts";

/** A task's change, open, and its log, folded. */
export function workOf({ diff, logs }: Work = {}): Content {
  return [
    typeof diff === "string" ? note(diff) : diff && diff.parts.length > 0 && diffOf(diff),
    typeof logs === "string" ? note(logs) : logs && logOf(logs),
  ].map((part) => part && html`<div class="work">${part}</div>`);
}

/** What belongs to no task. */
export function sessionLogSection({ work }: Subject): Content {
  const own = work?.get(undefined);
  return own?.logs && section("log", "Planning and checks", null, html`<div class="card">${workOf(own)}</div>`);
}

function diffOf({ parts, patch }: SessionDiff): Markup {
  // Lines of one kind share an element, which keeps a long patch light.
  const runs: { style: string; lines: string[] }[] = [];
  for (const { text, style = "plain" } of patchLines(patch.replaceAll("\r\n", "\n"))) {
    if (runs.at(-1)?.style !== style) runs.push({ style, lines: [] });
    runs.at(-1)?.lines.push(text);
  }
  const unshown = parts.flatMap(({ files }) => files.filter(({ added }) => added === null));
  return html`<details class="fold" open><summary>${parts.map((part) => partTitle(english, part)).join(" · ")}</summary>
    ${unshown.length > 0 && note(`Binary, or over 1 MB: ${unshown.map(({ path }) => plainLine(path)).join(", ")}`)}
    <pre class="patch" tabindex="0">${runs.map(({ style, lines }) => html`<span class="${style}">${lines.join("\n")}</span>`)}</pre></details>`;
}

function logOf(entries: LogEntry[]): Markup {
  const item = (entry: LogEntry) => {
    const { line, style = "plain", body } = describeEntry(english, entry);
    const heading = html`<span class="quiet">${timeOf(entry.at).slice(11, 19)}</span> <span class="id">${entry.worker ?? "runner"}</span> <bdi class="${style}">${line}</bdi>`;
    return body?.trim()
      ? html`<li><details class="fold"><summary>${heading}</summary><pre tabindex="0">${body.replaceAll("\r\n", "\n")}</pre></details></li>`
      : html`<li><p>${heading}</p></li>`;
  };
  return html`<details class="fold"><summary>Log: ${count(entries.length, "item")}, with times in UTC</summary><ol class="log">${entries.map(item)}</ol></details>`;
}
