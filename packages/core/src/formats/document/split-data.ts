import { type Fields, isFields } from "../../base/parsed-file.ts";
import { statusOf } from "../../plan/status-words.ts";
import { isFinished } from "../../plan/task-status.ts";
import type { DocumentPart } from "../../session/document.ts";

const titleKeys = ["title", "name", "task", "content", "subject", "summary", "description", "project"];

export function titleIn(data: unknown): string | undefined {
  const texts = isFields(data) ? titleKeys.map((key) => data[key]) : [];
  return texts.find((text): text is string => typeof text === "string" && text.trim() !== "");
}

/** Each object in a list that has a title or a status is a part, at any depth. What is left of the whole is the first. */
export function splitData(data: unknown): DocumentPart[] {
  const parts: DocumentPart[] = [];
  /** Takes the items out of a value, and gives what remains. */
  function take(value: unknown, isDone: boolean): unknown {
    if (isFields(value)) {
      const kept = Object.entries(value).map(([key, each]) => [key, take(each, isDone)] as const);
      return Object.fromEntries(kept.filter(([, each]) => !Array.isArray(each) || each.length > 0));
    }
    if (!Array.isArray(value)) return value;
    return value.flatMap((item) => {
      const title = titleIn(item) ?? (isFields(item) && stateOf(item) ? JSON.stringify(item) : undefined);
      if (!isFields(item) || title === undefined) return [take(item, isDone)];
      const state = stateOf(item) ?? (isDone ? "finished" : undefined);
      const id = typeof item.id === "string" || typeof item.id === "number" ? `${item.id}: ` : "";
      const part = { title: id + title, text: "", ...(state && { state }) };
      parts.push(part);
      part.text = JSON.stringify(take(item, state === "finished"));
      return [];
    });
  }
  const rest = JSON.stringify(take(data, false));
  const title = titleIn(data) ?? (isFields(data) ? Object.keys(data).join(", ") : rest);
  return ["{}", "[]"].includes(rest) ? parts : [{ title, text: rest }, ...parts];
}

function stateOf(item: Fields): DocumentPart["state"] {
  const flag = [item.passes, item.done, item.completed].find((each) => typeof each === "boolean" || each === "true");
  if (flag !== undefined) return flag ? "finished" : "open";
  const word = [item.status, item.state].find((each) => typeof each === "string");
  return word === undefined ? undefined : saysFinished(word) ? "finished" : "open";
}

function saysFinished(word: string): boolean {
  return isFinished(statusOf(word) ?? "pending") || /^(?:closed|resolved|merged|tombstone)$/i.test(word.trim());
}
