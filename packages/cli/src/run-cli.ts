import { resolve } from "node:path";
import { CommanderError } from "commander";
import type { CliOptions, CommandOutcome, Invocation, Output } from "./invocation.ts";
import { createProgram } from "./program.ts";
import { workflowNames } from "./workflow-names.ts";

/**
 * Runs one command and gives its exit code. It never exits the process, installs a signal handler, or uses a stream
 * that it was not given.
 */
export async function runCli(args: readonly string[], options: CliOptions): Promise<number> {
  const { stdout, stderr, cwd = process.cwd(), env = process.env, name = "plangate" } = options;
  // Known before parsing, so that a usage error is JSON too.
  const json = args.slice(0, args.includes("--") ? args.indexOf("--") : undefined).includes("--json");
  const print = async (stream: Output, { text, language }: Pick<CommandOutcome, "text" | "language">) => {
    const { createScreen } = await import("./views/screen.ts");
    const words = language && (await (await import("./wording/wording.ts")).loadWording(language));
    stream.write(`${await text(createScreen(stream, env, words))}\n`);
  };
  const printJson = async (value: unknown) => {
    const { plainJson } = await import("@plangate/core/checking");
    stdout.write(`${plainJson(value)}\n`);
  };

  let exitCode = 0;
  let help = "";
  let spelling: Pick<Invocation, "spell" | "spellWithout"> | undefined;
  let helpCommand = `${name} --help`;
  const program = createProgram({
    name,
    width: stdout.columns || Number(env.COLUMNS) || 100,
    workflows: workflowNames(options.workflows),
    writeHelp(text) {
      help += text;
    },
    async perform(flags, command) {
      const { shellWord } = await import("@plangate/core/checking");
      const carried = Object.entries({ "--cwd": flags.cwd, "--state-dir": flags.stateDir });
      const placeWords = carried.flatMap(([flag, value]) => (value === undefined ? [] : [flag, value]));
      const line = (words: string[]) => [name, ...words.map(shellWord)].join(" ");
      const spell = (...words: string[]) => line([...words, ...placeWords]);
      const spellWithout = (flag?: string) => line(args.filter((word) => word !== flag));
      spelling = { spell, spellWithout };
      const place = { cwd: resolve(cwd, flags.cwd ?? ""), stateDirectory: flags.stateDir };
      const outcome = await command({ ...options, env, json, place, spell, spellWithout, shown: new Set() });
      if (!outcome) return;
      if (json) await printJson(outcome.json);
      else await print(stdout, outcome);
      exitCode = outcome.exitCode;
    },
  });
  for (const group of [program, ...program.commands]) {
    group.hook("preSubcommand", (_group, command) => {
      helpCommand = helpCommand.replace(/--help$/, `${command.name()} --help`);
    });
  }

  try {
    await program.parseAsync(args, { from: "user" });
    return exitCode;
  } catch (thrown) {
    if (thrown instanceof CommanderError && thrown.exitCode === 0) {
      if (json) await printJson(thrown.code === "commander.version" ? { version: thrown.message } : { help });
      else stdout.write(help);
      return 0;
    }
    const { describeError, remedyOf } = await import("./errors.ts");
    const { exitCode, ...error } = describeError(thrown, helpCommand);
    if (json) await printJson({ error });
    else if (help) stderr.write(`${help}\n`);
    const remedy = spelling && remedyOf(error.code, spelling);
    await print(stderr, {
      text: (screen) =>
        screen.labelled({ text: `error[${error.code}]:`, style: "red" }, error.message) +
        (remedy ? `\n\n${screen.steps([remedy])}` : ""),
    });
    return exitCode;
  }
}
