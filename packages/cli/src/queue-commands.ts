import type { Feature, QueueOperation } from "@plangate/core";
import { type Command, InvalidArgumentError, Option } from "commander";
import { idList, text } from "./flags.ts";
import type { CommandOutcome, Invocation } from "./invocation.ts";

type Flags = Partial<Pick<Feature, "title" | "summary" | "gate" | "decomposeMode" | "dependsOn">> & {
  before?: string;
  after?: string;
  dryRun?: boolean;
};

const commands = () => import("./commands/queue.ts");

/** `queue` and the commands below it. */
export function addQueueCommands(
  program: Command,
  act: (command: (invocation: Invocation) => Promise<CommandOutcome>) => Promise<void>,
  examples: (...lines: string[]) => string,
): void {
  const queue = program
    .command("queue")
    .description("Show or edit the feature queue.")
    .addHelpText(
      "after",
      examples("queue show", 'queue add "CSV export" --depends-on F001', "queue move F003 --before F002"),
    );

  queue
    .command("show")
    .description("List the features, and say which is next.")
    .option("--markdown", "Print a Markdown table.")
    .addHelpText("after", examples("queue show", "queue show --markdown"))
    .action((flags) => act(async (call) => (await commands()).show(call, flags)));

  queue
    .command("graph")
    .description("Print the order and dependencies as Mermaid.")
    .addHelpText("after", examples("queue graph > queue.md"))
    .action(() => act(async (call) => (await commands()).graph(call)));

  const edit = (operation: QueueOperation, { dryRun }: Flags) =>
    act(async (call) => (await commands()).edit(call, operation, dryRun));
  const editing = (usage: string, description: string, example: string) =>
    queue
      .command(usage)
      .description(description)
      .option("--dry-run", "Show the change without writing it.")
      .addHelpText("after", examples(`queue ${example}`));

  addFields(
    addPlace(editing("add <title...>", "Add a feature, by default at the end.", 'add "CSV export" --before F002')),
  ).action((words: string[], flags: Flags) => {
    const [feature, place] = [{ ...fieldsOf(flags), title: words.join(" ") }, placeOf(flags)];
    return edit(place ? { type: "insert", feature, ...place } : { type: "append", feature }, flags);
  });

  addPlace(editing("move <id>", "Put a feature before or after another.", "move F003 --before F002")).action(
    (id: string, flags: Flags, command: Command) => {
      const place = placeOf(flags) ?? command.error("say where, with --before or --after");
      return edit({ type: "move", id, ...place }, flags);
    },
  );

  editing("prioritize <id>", "Set a feature's priority. The lowest number goes first.", "prioritize F003 5")
    .argument("<priority>", "A number, such as 5.", number)
    .action((id: string, priority: number, flags: Flags) => edit({ type: "reprioritize", id, priority }, flags));

  editing("pause <id>", "Ask before a feature starts. To undo this, update its gate to auto.", "pause F002").action(
    (id: string, flags: Flags) => edit({ type: "pause", id }, flags),
  );

  addFields(
    editing("update <id>", "Change a feature's details.", 'update F002 --title "Export as CSV" --depends-on none'),
  )
    .option("--title <text>", "Set its title.", text)
    .action((id: string, flags: Flags) => edit({ type: "update", id, ...fieldsOf(flags) }, flags));

  editing("requeue <id>", "Bring back a deferred or blocked feature.", "requeue F002").action(
    (id: string, flags: Flags) => edit({ type: "requeue", id }, flags),
  );
}

function addPlace(command: Command): Command {
  return command
    .addOption(new Option("--before <id>", "Put it before this feature.").argParser(text).conflicts("after"))
    .option("--after <id>", "Put it after this feature.", text);
}

function addFields(command: Command): Command {
  return command
    .option("--summary <text>", "Say what it is about.", text)
    .option("--depends-on <ids>", "List the features that must be done first, with commas, or give none.", idList)
    .addOption(new Option("--gate <gate>", "Choose whether to ask before it starts.").choices(["auto", "confirm"]))
    .addOption(
      new Option("--decompose-mode <mode>", "Choose when it is split into milestones.").choices([
        "upfront",
        "just_in_time",
      ]),
    );
}

function placeOf({ before, after }: Flags): { target: string; position: "before" | "after" } | undefined {
  if (before) return { target: before, position: "before" };
  return after ? { target: after, position: "after" } : undefined;
}

function fieldsOf({ title, summary, gate, decomposeMode, dependsOn }: Flags) {
  return { title, summary, gate, decomposeMode, dependsOn: dependsOn?.filter((id) => id !== "none") };
}

function number(value: string): number {
  if (/^-?\d{1,9}(\.\d+)?$/.test(value)) return Number(value);
  throw new InvalidArgumentError("Give a number, such as 5.");
}
