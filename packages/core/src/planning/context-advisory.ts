import type { Language } from "../messages/languages.ts";
import { message, render } from "../messages/message.ts";

/**
 * Advice to compact a conversation or start afresh, after 5 file reads, 3 large outputs or 20 turns. Show it beside
 * any warning of the host's own.
 */
export function contextAdvisory(
  {
    fileReads = 0,
    largeOutputs = 0,
    turns = 0,
  }: { fileReads?: number | undefined; largeOutputs?: number | undefined; turns?: number | undefined },
  language?: Language,
): string | undefined {
  return fileReads >= 5 || largeOutputs >= 3 || turns >= 20 ? render(message("context-advisory"), language) : undefined;
}
