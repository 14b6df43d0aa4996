import { cleanText } from "../base/decode-text.ts";
import { PlangateError } from "../base/errors.ts";
import { quote } from "../base/suggest.ts";
import { parseJson } from "./parse-json.ts";
import { parseYaml } from "./parse-yaml.ts";
import { readPlanFile } from "./plan-file/read-plan-file.ts";
import type { PlanReading, ReadOptions, WritableReading } from "./plan-reading.ts";
import { parseTaskList } from "./task-list/parse-task-list.ts";
import { readTaskMaster } from "./task-master/read-task-master.ts";
import { isTaskMaster } from "./task-master/tags.ts";
import { unknownDocument } from "./unknown-document.ts";

/**
 * Reads a plan that is one file: plangate's own, Task Master's `tasks.json`, or a list of tasks in Markdown.
 * The ending of `file` tells the syntax, and the content tells the format. `tag` chooses among Task Master's tags.
 */
export function parsePlan(text: string, file: string, options: ReadOptions = {}): PlanReading {
  const { writers: _writers, ...reading } = readAnyPlan(cleanText(text), file, options);
  return reading;
}

export function readAnyPlan(text: string, file: string, options: ReadOptions): WritableReading {
  const { tag, everyBox } = options;
  if (/\.(jsonl|ndjson)$/i.test(file)) throw unknownDocument("Code reads no plan in JSON Lines.", file);
  const syntax = syntaxOf(text, file);
  const json = syntax === "json" ? parseJson(text, file) : undefined;
  if (json && isTaskMaster(json.value, file)) return readTaskMaster(json, file, options);
  if (tag !== undefined) {
    const message = `Only a Task Master file has tags, and this is none. Leave out the tag ${quote(tag)}.`;
    throw new PlangateError("invalid-usage", message, { file });
  }
  if (json) return readPlanFile(json, file);
  if (syntax === "markdown") return parseTaskList(text, file, everyBox);
  if (/\.ya?ml$/i.test(file) || /^(?:["']?tasks["']?\s*:|-\s+\w+:|\s*\[)/im.test(text))
    return parsePlanFile(text, file);
  throw unknownDocument("Code finds no list of tasks here.", file);
}

function syntaxOf(text: string, file: string): "json" | "markdown" | "yaml" {
  if (/\.ya?ml$/i.test(file)) return "yaml";
  if (/\.(md|markdown)$/i.test(file)) return "markdown";
  if (/\.jsonc?$/i.test(file) || /^\s*\{\s*"/.test(text)) return "json";
  return /\.txt$/i.test(file) || /^[-*+] \[[ xX]\] \S/m.test(text) ? "markdown" : "yaml";
}

/**
 * Reads a plan in plangate's own format: JSON if `file` ends in `.json` or `.jsonc`, else YAML. Throws
 * `unreadable-file` for bad syntax and `invalid-plan` for a bad field, each with its line.
 */
export function parsePlanFile(text: string, file: string): PlanReading {
  return readPlanFile(/\.jsonc?$/i.test(file) ? parseJson(text, file) : parseYaml(text, file), file);
}
