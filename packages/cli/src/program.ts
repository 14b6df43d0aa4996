import type { TaskStatus } from "@plangate/core";
import { Command, Option } from "commander";
import { version } from "../package.json";
import {
  addGenerationFlags,
  addHostFlags,
  addRunFlags,
  byFlag,
  idList,
  type PlaceFlags,
  sessionFlag,
  tagFlag,
  text,
  yesFlag,
} from "./flags.ts";
import { helpLayout } from "./help.ts";
import type { CommandOutcome, Invocation } from "./invocation.ts";
import { addMcpCommand } from "./mcp/command.ts";
import { addQueueCommands } from "./queue-commands.ts";

interface ProgramOptions {
  name: string;
  width: number;
  /** The default first. */
  workflows: string[];
  /** Gets help and the version. Errors are thrown instead. */
  writeHelp(text: string): void;
  perform(flags: PlaceFlags, command: (invocation: Invocation) => Promise<CommandOutcome | undefined>): Promise<void>;
}

// A command's code loads only when it is used.
const checking = () => import("./commands/check.ts");
const running = () => import("./commands/run.ts");
const planning = () => import("./commands/planning.ts");
const steering = () => import("./commands/steer.ts");
const reviewing = () => import("./commands/review.ts");
const sessions = () => import("./commands/session.ts");

/** Every command, with its flags and help. */
export function createProgram({ name, width, workflows, writeHelp, perform }: ProgramOptions): Command {
  const examples = (...lines: string[]) => `\nExamples:\n${lines.map((line) => `  ${name} ${line}`).join("\n")}`;
  const program = new Command(name)
    .description("Turns a goal into a checked plan, waits for your approval, then has coding agents do it.")
    .exitOverride()
    .configureHelp(helpLayout(width))
    .configureOutput({
      ...{ writeOut: writeHelp, writeErr: writeHelp, outputError: () => {} },
      ...{ getOutHelpWidth: () => width, getErrHelpWidth: () => width },
      ...{ getOutHasColors: () => false, getErrHasColors: () => false },
    })
    .option("--cwd <folder>", "Work in this project. Relative paths start there.", text)
    .option("--state-dir <folder>", "Store sessions in this folder.", text)
    .option("--json", "Print JSON and ask no questions.")
    .version(version, "-V, --version", "Print the version.")
    .helpOption("-h, --help", "Show help.")
    .helpCommand("help [command]", "Show a command's help.")
    .addHelpText("after", examples('plan "Rate-limit the API"', "check plan.yaml", "run plan.yaml --yes", "status"))
    .addHelpText(
      "after",
      "\nExit codes:\n  0 done\n  1 blocked, failed or cancelled\n  2 bad usage or input\n  3 waiting",
    );
  const act = (command: (invocation: Invocation) => Promise<CommandOutcome | undefined>) =>
    perform(program.opts(), command);

  const plan = program
    .command("plan")
    .description("Plan a goal, then execute it once approved. With no goal, resume.")
    .argument("[goal...]", "What you want done. With --session, it extends that session.")
    .addOption(
      new Option("--workflow <name>", `Choose how to plan. The default is ${workflows[0]}.`).choices(workflows),
    )
    .addOption(
      new Option("--batch", "Plan several features as a queue of milestones.").implies({ workflow: "milestones" }),
    )
    .addOption(
      new Option(
        "--context <sources>",
        "Plan milestones after reading audit, patches, deferred, debug or explore:E001.",
      )
        .argParser(idList)
        .implies({ workflow: "milestones" }),
    )
    .option("--insert <request>", "Only edit the feature queue, as the request says.", text)
    .addOption(
      new Option("--from <file>", "Plan the work in any document. A goal narrows it.")
        .argParser(text)
        .conflicts(["workflow", "batch", "context", "insert", "session"]),
    )
    .option("--plan-only", "Stop before the first task.")
    .addOption(new Option("--dry-run").hideHelp())
    .on("option:dry-run", (): void => {
      program.error("planning has no --dry-run, as it needs workers. Use --plan-only, and then --dry-run on run");
    });
  addGenerationFlags(addRunFlags(plan))
    .option("--skip-interview", "Skip the design workflow's interview.")
    .addHelpText(
      "after",
      examples(
        'plan "Rate-limit the API"',
        'plan "Add tags" --workflow design',
        "plan --from prd.json",
        'plan "Add CSV export" --yes --max-cost 5',
      ),
    )
    .action((words: string[], flags) => act(async (call) => (await running()).plan(call, words, flags)));

  const run = program
    .command("run")
    .description("Execute a plan, or resume a session.")
    .argument("[path]", "A plan file or a .workflow session folder.", text)
    .addOption(tagFlag())
    .option("--only <ids>", "Run only these comma-separated tasks.", idList)
    .option("--dry-run", "Only show what would run and be asked.");
  addRunFlags(run)
    .addHelpText("after", examples("run plan.yaml", "run plan.yaml --dry-run", "run --only bucket,docs"))
    .action((path, flags) => act(async (call) => (await running()).run(call, path, flags)));

  program
    .command("check")
    .description("Check a plan without calling a model or running commands.")
    .argument("<path>", "A plan file or a .workflow session folder.", text)
    .addOption(tagFlag())
    .addHelpText("after", examples("check plan.yaml", "check .workflow/active/WFS-login --json"))
    .action((path, flags) => act(async (call) => (await checking()).check(call, path, flags)));

  program
    .command("import")
    .description("Create a session from a plan without running it.")
    .argument("<path>", "A plan file or a .workflow session folder.", text)
    .addOption(tagFlag())
    .addHelpText("after", examples("import plan.yaml"))
    .action((path, flags) => act(async (call) => (await running()).importPlan(call, path, flags)));

  const verify = program
    .command("verify")
    .description("Review a plan's quality, with a model if a host is installed.")
    .argument("[path]", "A plan file or a .workflow session folder.", text)
    .addOption(tagFlag());
  addHostFlags(verify)
    .addHelpText("after", examples("verify", "verify plan.yaml"))
    .action((path, flags) => act(async (call) => (await planning()).verifyCommand(call, path, flags)));

  const replan = program
    .command("replan")
    .description("Change the plan, or the task whose id comes first.")
    .argument("<words...>", "What should change. Start with a task's id to change only that task.")
    .addOption(
      new Option("--scope <scope>", "Limit how much may change.").choices([
        "tasks_only",
        "plan_update",
        "task_restructure",
        "comprehensive",
      ]),
    )
    .addOption(yesFlag());
  addHostFlags(replan)
    .addHelpText("after", examples('replan "Use Redis for the counters"', 'replan IMPL-2 "Split off the docs"'))
    .action((words: string[], flags) => act(async (call) => (await planning()).replanCommand(call, words, flags)));

  addGenerationFlags(addHostFlags(program.command("generate")))
    .description("Plan a session again from its gathered context.")
    .addHelpText("after", examples("generate --session WFS-login --shape nested"))
    .action((flags) => act(async (call) => (await planning()).generateCommand(call, flags)));

  program
    .command("list")
    .description("List the project's sessions.")
    .addHelpText("after", examples("list"))
    .action(() => act(async (call) => (await sessions()).showSessions(call)));

  program
    .command("status")
    .description("Show a session, by default the latest.")
    .addOption(sessionFlag())
    .option("--task <id>", "Show this task's evidence.", text)
    .addHelpText("after", examples("status", "status --task bucket"))
    .action((flags) => act(async (call) => (await sessions()).status(call, flags)));

  program
    .command("diff")
    .description("Show what the session or one task has changed.")
    .argument("[task]", "A task's id. Its work is shown even if it has not landed.", text)
    .addOption(sessionFlag())
    .option("--stat", "List only the files.")
    .addHelpText("after", examples("diff", "diff bucket", "diff --stat"))
    .action((task, flags) => act(async (call) => (await reviewing()).diff(call, { ...flags, task })));

  program
    .command("logs")
    .description("Show what workers were told and did, and commands' output.")
    .argument("[task]", "A task's id. Without it, the whole session is shown briefly.", text)
    .addOption(sessionFlag())
    .option("--worker <id>", "Show only this worker.", text)
    .option("--full", "Show each entry in full.")
    .option("-f, --follow", "Continue until the run stops.")
    .addHelpText("after", examples("logs --follow", "logs bucket", "logs --worker plan-2-9f2c41"))
    .action((task, flags) => act(async (call) => (await reviewing()).logs(call, { ...flags, task })));

  program
    .command("view")
    .description("Write a plan or session as one HTML page.")
    .argument("[path]", "A plan file. Without it, the latest session is shown.", text)
    .requiredOption("--out <file>", "Write to this file (required).", text)
    .addOption(sessionFlag())
    .addOption(tagFlag())
    .addHelpText("after", examples("view plan.yaml --out plan.html", "view --out session.html"))
    .action((path, flags) => act(async (call) => (await import("./page/view.ts")).view(call, path, flags)));

  const decision = (command: Command) => command.addOption(sessionFlag()).addOption(byFlag());

  decision(program.command("answer"))
    .description("Answer an open question.")
    .argument("<question>", "The question's id.")
    .argument(
      "<value>",
      "One of its options, or several with commas if it allows that. A go-ahead also takes words such as 'looks good'.",
    )
    .argument("[text...]", "Your words, if the option takes text.")
    .addHelpText("after", examples("answer approval-1a2b3c4d approve", "answer approval-1a2b3c4d adjust Use Redis"))
    .action((question, value, words: string[], flags) =>
      act(async (call) =>
        (await sessions()).answerQuestion(call, { ...flags, question, value, text: words.join(" ") }),
      ),
    );

  decision(program.command("tell"))
    .description("Give instructions to a running, blocked or finished task.")
    .argument("<task>", "The task's id.")
    .argument("<text...>", "Your instructions for its workers.")
    .addHelpText("after", examples('tell IMPL-2 "Use a token bucket, not a fixed window"'))
    .action((task, words: string[], flags) =>
      act(async (call) => (await steering()).tell(call, { ...flags, task, text: words.join(" ") })),
    );

  decision(program.command("undo"))
    .description("Revert a finished task's changes.")
    .argument("<task>", "The task's id.")
    .option("-y, --yes", "Also revert its dependants without asking.")
    .addHelpText("after", examples("undo IMPL-2"))
    .action((task, flags) => act(async (call) => (await steering()).undo(call, { ...flags, task })));

  const taskExamples = examples("task set bucket pending", "task set deploy completed");
  const task = program.command("task").description("Override a task's status.").addHelpText("after", taskExamples);
  decision(task.command("set"))
    .description("Override a task's status without any check.")
    .argument("<id>", "The task's id.")
    .argument("<status>", "One of pending, active, completed, failed, blocked or skipped.")
    .addHelpText("after", taskExamples)
    .action((task, status: TaskStatus, flags) =>
      act(async (call) => (await sessions()).setTask(call, { ...flags, task, status })),
    );

  decision(program.command("cancel"))
    .description("End a session for good, keeping its finished work.")
    .addHelpText("after", examples("cancel --session WFS-rate-limit-the-api"))
    .action((flags) => act(async (call) => (await sessions()).cancel(call, flags)));

  decision(program.command("finish"))
    .description("Merge a session's branch into its base, and remove it.")
    .option("--into <branch>", "Merge into this branch instead.", text)
    .option("--squash", "Merge as one commit.")
    .option("--message <text>", "Set the squash or merge commit's message.", text)
    .option("--pr", "Push and open or update a pull request instead.")
    .addHelpText("after", examples("finish", "finish --squash --into release", "finish --pr"))
    .action((flags) => act(async (call) => (await sessions()).finish(call, flags)));

  decision(program.command("archive"))
    .description("Move an ended session's documents to .workflow/archives.")
    .addHelpText("after", examples("archive --session WFS-rate-limit-the-api"))
    .action((flags) => act(async (call) => (await sessions()).archive(call, flags)));

  addQueueCommands(program, act, examples);
  addMcpCommand(program, act, examples);

  program
    .command("doctor")
    .description("Show which hosts are ready, and try the project's setup and checks.")
    .option("--host <host>", "Examine only this host.", text)
    .addHelpText("after", examples("doctor", "doctor --host codex"))
    .action((flags) => act(async (call) => (await import("./commands/doctor.ts")).doctor(call, flags)));

  return program;
}
