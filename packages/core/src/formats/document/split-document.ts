import { cleanText } from "../../base/decode-text.ts";
import { PlangateError } from "../../base/errors.ts";
import { figure } from "../../base/limits.ts";
import { checkSize, isFields } from "../../base/parsed-file.ts";
import type { DocumentPart, PlanDocument } from "../../session/document.ts";
import { parseJson } from "../parse-json.ts";
import { parseYaml } from "../parse-yaml.ts";
import { ifReadable } from "../progress.ts";
import { splitData, titleIn } from "./split-data.ts";
import { splitText } from "./split-text.ts";

/** In characters: what a planner can read beside the project. */
const mostText = 400_000;
/** Of a finished part, a planner needs only enough to know it. */
const finishedText = 300;

/** Cuts any document into the parts that a planner must account for, and notes which it marks as finished. */
export function splitDocument(source: string, path: string): PlanDocument {
  checkSize(source, path);
  const text = cleanText(source);
  const { title, parts: whole } = split(text, path);
  const parts = whole.map((part) => ({
    ...part,
    title: clip(part.title.replace(/\s+/g, " ").trim(), 80),
    text: part.state === "finished" ? clip(part.text, finishedText) : part.text,
  }));
  const refuse = (problem: string) => new PlangateError("unreadable-file", problem, { file: path });
  if (parts.length === 0) throw refuse("This document is empty. Name one that describes the work.");
  if (parts.reduce((sum, part) => sum + part.text.length + 20, 0) > mostText)
    throw refuse(
      `A planner can read ${figure(mostText)} characters, and this has more. Put a part in a file of its own.`,
    );
  return { path, title: clip(title?.trim() || (path.split("/").at(-1) ?? path), 200), parts };
}

function split(text: string, path: string): { title?: string | undefined; parts: DocumentPart[] } {
  const data = dataIn(text, path);
  if (data !== undefined) return { title: titleIn(data), parts: splitData(data) };
  const [front = "", yaml = ""] = /^---[ \t]*\n(\w.*?)\n---[ \t]*(?:\n|$)/s.exec(text) ?? [];
  const matter = front ? ifReadable(() => parseYaml(yaml, path).value) : undefined;
  // Front matter that is no sound YAML may still say that an item is finished, so the planner gets it as text.
  const above = isFields(matter) ? splitData(matter) : front ? [{ title: "Front matter", text: yaml }] : [];
  const { title, parts } = splitText(text.slice(front.length));
  return { title: title ?? titleIn(matter), parts: [...above, ...parts] };
}

/** A file that is named as data must be sound, or its finished items would go unseen. */
function dataIn(text: string, path: string): unknown {
  if (!text.trim()) return undefined;
  if (/\.(?:jsonl|ndjson)$/i.test(path)) {
    return text.split("\n").flatMap((line, index) => {
      const record = line.trim() ? ifReadable(() => [parseJson(line, path).value]) : [];
      if (record) return record.filter((value) => value !== null && value !== undefined);
      throw new PlangateError("unreadable-file", "This line is no JSON. Correct it.", { file: path, line: index + 1 });
    });
  }
  if (/\.ya?ml$/i.test(path)) return parseYaml(text, path).value ?? undefined;
  if (/\.jsonc?$/i.test(path)) return parseJson(text, path).value;
  return /^\s*(?:\[\s*)?\{\s*"/.test(text) ? ifReadable(() => parseJson(text, path).value) : undefined;
}

function clip(text: string, most: number): string {
  return text.length > most ? `${text.slice(0, most).replace(/\p{Cs}$/u, "")}…` : text;
}
