import { showMarkdown } from "@plangate/runtime/internal";
import type { Screen } from "./screen.ts";

export function markdownView(screen: Screen, source: string): string {
  return showMarkdown(source, screen);
}

/** A notice is plain text, unless it opens with a heading, as a design's summary does. */
export function isPage(notice: string): boolean {
  return /^#+ /.test(notice);
}
