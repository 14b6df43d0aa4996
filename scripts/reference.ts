// The generated parts of docs/cli.md, docs/settings.md and docs/errors.md. `npm run docs:update` writes them.
import { type ErrorCode, PlangateError, type StopCode } from "@plangate/core";
import type { Command, Option } from "commander";
import { z } from "zod";
import { exitCodeOf } from "../packages/cli/src/commands/launch.ts";
import { describeError } from "../packages/cli/src/errors.ts";
import { settingsGroup } from "../packages/cli/src/flags.ts";
import { createProgram } from "../packages/cli/src/program.ts";
import { workflowNames } from "../packages/cli/src/workflow-names.ts";
import { SettingsSchema } from "../packages/core/src/settings/settings.ts";
import { errorDescriptions, stopDescriptions } from "./code-descriptions.ts";
import { settingsDescriptions, settingsSections } from "./schema-descriptions.ts";

const code = (text: unknown) => `\`${text}\``;
const codes = (texts: readonly unknown[]) => texts.map(code).join(", ");
const indent = (line: string) => `  ${line}`;

/** The lines that have the same heading, below it. Headings keep the order in which they first appear. */
function grouped(lines: [heading: string, line: string][], separator = "\n"): string {
  const below = (heading: string) => lines.flatMap(([own, line]) => (own === heading ? line : [])).join(separator);
  return [...new Set(lines.map(([heading]) => heading))].map((heading) => heading + below(heading)).join("\n\n");
}

const nameOf = (command: Command): string =>
  command.parent?.parent ? `${nameOf(command.parent)} ${command.name()}` : command.name();

function usageOf(command: Command): string {
  const words = command.registeredArguments.map((argument) => {
    const name = argument.name() + (argument.variadic ? "..." : "");
    return argument.required ? `<${name}>` : `[${name}]`;
  });
  return [nameOf(command), ...words].join(" ");
}

const helpText = (text: string) => text.replace(/--[a-z-]+|\.workflow\/\w+/g, code);
const flagLine = ({ flags, argChoices, description }: Option) =>
  `- ${code(argChoices ? flags.replace(/<.*>/, argChoices.join("|")) : flags)}: ${helpText(description)}`;

const commandLine = (command: Command) => `- ${code(usageOf(command))}: ${helpText(command.description())}`;
const flagsOf = ({ options }: Command) => options.filter(({ hidden }) => !hidden);
const isSetting = (flag: Option) => flag.helpGroupHeading === settingsGroup;

/** A flag that several commands share is listed once. Those of settings and of inner commands are only named. */
export function commandReference(): string {
  const unused = { writeHelp() {}, async perform() {} };
  const program = createProgram({ name: "plangate", width: 100, workflows: workflowNames(), ...unused });
  // A group of one, as `task set` is, counts as that command.
  const commands = program.commands.flatMap((command) => (command.commands.length === 1 ? command.commands : command));
  const takers = (flag: Option) =>
    commands.filter((command) => flagsOf(command).map(flagLine).includes(flagLine(flag)));
  const isOwn = (flag: Option) => !isSetting(flag) && takers(flag).length === 1;
  const on = (flag: Option) => `On ${codes(takers(flag).map(nameOf))}:`;

  const lines = commands.flatMap((command) => {
    const inner = command.commands.map((each) => {
      const names = flagsOf(each).map(({ long }) => long);
      return commandLine(each) + (names.length > 0 ? ` Takes ${codes(names)}.` : "");
    });
    return [commandLine(command), ...[...flagsOf(command).filter(isOwn).map(flagLine), ...inner].map(indent)];
  });
  const flags = [...new Map(commands.flatMap(flagsOf).map((flag) => [flagLine(flag), flag])).values()];
  const shared = flags.filter((flag) => !isOwn(flag) && !isSetting(flag));
  return [
    "## Commands",
    lines.join("\n"),
    "## Shared flags",
    grouped([
      ...flagsOf(program).map((flag): [string, string] => ["On every command:\n\n", flagLine(flag)]),
      ...shared.map((flag): [string, string] => [`${on(flag)}\n\n`, flagLine(flag)]),
    ]),
    "## Flags for settings",
    grouped(
      flags.filter(isSetting).map((flag) => [`${on(flag)} `, code(flag.long)]),
      ", ",
    ),
  ].join("\n\n");
}

type Schema = z.core.JSONSchema.JSONSchema;

/** The fields of an object, or of the entries of a list or a map. */
function fieldsOf(schema: unknown): [key: string, field: unknown][] {
  const { properties = {}, anyOf = [], items, additionalProperties }: Schema = Object(schema);
  return [...Object.entries(properties), ...[...anyOf, items, additionalProperties].filter(Boolean).flatMap(fieldsOf)];
}

function settingLines(path: string[], schema: unknown, fallback: unknown): string[] {
  const description = settingsDescriptions[path.join(".")];
  if (!description) throw new Error(`Describe ${path.join(".")} in scripts/schema-descriptions.ts.`);
  const { enum: choices = fallback === undefined || typeof fallback === "object" ? [] : [fallback] } = Object(schema);
  const values = choices.map((value: unknown) => (value === fallback ? `**${code(value)}**` : code(value))).join(", ");
  const fields = fieldsOf(schema).flatMap(([key, field]) => settingLines([...path, key], field, Object(fallback)[key]));
  return [`- ${code(path.at(-1))}${values && ` (${values})`}: ${description}`, ...fields.map(indent)];
}

export function settingsReference(): string {
  const defaults: Record<string, unknown> = SettingsSchema.parse({});
  const order = Object.keys(settingsDescriptions);
  const sectionOf = (key: string) => Object.entries(settingsSections).find(([, keys]) => key in keys)?.[0];
  return grouped(
    fieldsOf(z.toJSONSchema(SettingsSchema, { io: "input" }))
      .sort(([a], [b]) => order.indexOf(a) - order.indexOf(b))
      .map(([key, field]) => [`## ${sectionOf(key)}\n\n`, settingLines([key], field, defaults[key]).join("\n")]),
  );
}

const codeLine = (name: string, sentences: string[]) => `- ${code(name)}: ${sentences.join(" ")}`;

export function errorReference(): string {
  return grouped(
    Object.entries(errorDescriptions).map(([name, sentences]) => {
      const { exitCode } = describeError(new PlangateError(name as ErrorCode, ""), "");
      return [`### Errors with exit code ${exitCode}\n\n`, codeLine(name, sentences)];
    }),
  );
}

export function stopReference(): string {
  return grouped(
    Object.entries(stopDescriptions).map(([name, [status, ...sentences]]) => {
      const exitCode = exitCodeOf({ status, code: name as StopCode });
      return [`### Status ${code(status)}, exit code ${exitCode}\n\n`, codeLine(name, sentences)];
    }),
  );
}
