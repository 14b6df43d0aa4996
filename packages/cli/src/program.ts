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
    .option("--cwd <folder>", "the project's folder", text)
    .option("--state-dir <folder>", "where sessions are stored", text)
    .option("--json", "print one JSON value")
    .version(version, "-V, --version", "print the version")
    .helpOption("-h, --help", "show help")
    .helpCommand("help [command]", "show a command's help")
    .addHelpText("after", examples('plan "Rate-limit the API"', "check plan.yaml", "run plan.yaml --yes", "status"))
    .addHelpText(
      "after",
      "\nExit codes:\n  0 done\n  1 blocked, failed or cancelled\n  2 bad usage or input\n  3 waiting",
    );
  const act = (command: (invocation: Invocation) => Promise<CommandOutcome | undefined>) =>
    perform(program.opts(), command);

  const plan = program
    .command("plan")
    .description("plan a goal, then execute it once approved")
    .argument("[goal...]", "what you want done; without it, resume")
    .addOption(new Option("--workflow <name>", `how to plan; ${workflows[0]} by default`).choices(workflows))
    .addOption(new Option("--batch", "plan several features, as a queue").implies({ workflow: "milestones" }))
    .addOption(
      new Option("--context <sources>", "read first: audit, patches, deferred, debug or explore:E001")
        .argParser(idList)
        .implies({ workflow: "milestones" }),
    )
    .option("--insert <request>", "change the feature queue as this sentence asks, and plan nothing", text)
    .addOption(
      new Option("--from <file>", "plan the work in any document; a goal says which of it")
        .argParser(text)
        .conflicts(["workflow", "batch", "context", "insert", "session"]),
    )
    .option("--plan-only", "stop before the first task")
    .addOption(new Option("--dry-run").hideHelp())
    .on("option:dry-run", (): void => {
      program.error("planning has no --dry-run, as it needs workers. Use --plan-only, and then --dry-run on run");
    });
  addGenerationFlags(addRunFlags(plan))
    .option("--skip-interview", "in the design workflow, ask no interview questions")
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
    .description("execute a plan, or resume a session")
    .argument("[path]", "a plan file or .workflow session", text)
    .addOption(tagFlag())
    .option("--only <ids>", "only these tasks; repeat it or use commas", idList)
    .option("--dry-run", "show what would run and be asked, and start nothing");
  addRunFlags(run)
    .addHelpText("after", examples("run plan.yaml", "run plan.yaml --dry-run", "run --only bucket,docs"))
    .action((path, flags) => act(async (call) => (await running()).run(call, path, flags)));

  program
    .command("check")
    .description("check a plan's structure, without calling a model")
    .argument("<path>", "a plan file or .workflow session", text)
    .addOption(tagFlag())
    .addHelpText("after", examples("check plan.yaml", "check .workflow/active/WFS-login --json"))
    .action((path, flags) => act(async (call) => (await checking()).check(call, path, flags)));

  program
    .command("import")
    .description("start a session from a plan, without running it")
    .argument("<path>", "a plan file or .workflow session", text)
    .addOption(tagFlag())
    .addHelpText("after", examples("import plan.yaml"))
    .action((path, flags) => act(async (call) => (await running()).importPlan(call, path, flags)));

  const verify = program
    .command("verify")
    .description("review a plan's quality, with a model if a host is installed")
    .argument("[path]", "a plan file or .workflow session", text)
    .addOption(tagFlag());
  addHostFlags(verify)
    .addHelpText("after", examples("verify", "verify plan.yaml"))
    .action((path, flags) => act(async (call) => (await planning()).verifyCommand(call, path, flags)));

  const replan = program
    .command("replan")
    .description("change a session's plan, or one task")
    .argument("<words...>", "what should change, after the task's id if it is only one")
    .addOption(
      new Option("--scope <scope>", "how much may change").choices([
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
    .description("plan a session again from the context that it has gathered")
    .addHelpText("after", examples("generate --session WFS-login --shape nested"))
    .action((flags) => act(async (call) => (await planning()).generateCommand(call, flags)));

  program
    .command("list")
    .description("show the project's sessions")
    .addHelpText("after", examples("list"))
    .action(() => act(async (call) => (await sessions()).showSessions(call)));

  program
    .command("status")
    .description("show a session, or one task's evidence")
    .addOption(sessionFlag())
    .option("--task <id>", "show this task's evidence", text)
    .addHelpText("after", examples("status", "status --task bucket"))
    .action((flags) => act(async (call) => (await sessions()).status(call, flags)));

  program
    .command("diff")
    .description("show what the session, or one task, has changed")
    .argument("[task]", "a task's id; its work shows even if it has not landed", text)
    .addOption(sessionFlag())
    .option("--stat", "list the files, without the patch")
    .addHelpText("after", examples("diff", "diff bucket", "diff --stat"))
    .action((task, flags) => act(async (call) => (await reviewing()).diff(call, { ...flags, task })));

  program
    .command("logs")
    .description("show what workers were told and did, and what commands printed")
    .argument("[task]", "a task's id; without it, the whole session in brief", text)
    .addOption(sessionFlag())
    .option("--worker <id>", "only this worker, such as plan-2-9f2c41", text)
    .option("--full", "show each entry in full")
    .option("-f, --follow", "go on showing entries until the run stops")
    .addHelpText("after", examples("logs --follow", "logs bucket", "logs --worker plan-2-9f2c41"))
    .action((task, flags) => act(async (call) => (await reviewing()).logs(call, { ...flags, task })));

  program
    .command("view")
    .description("write a plan or a session as one HTML page")
    .argument("[path]", "a plan file; without it, the latest session", text)
    .requiredOption("--out <file>", "the page to write", text)
    .addOption(sessionFlag())
    .addOption(tagFlag())
    .addHelpText("after", examples("view plan.yaml --out plan.html", "view --out session.html"))
    .action((path, flags) => act(async (call) => (await import("./page/view.ts")).view(call, path, flags)));

  const decision = (command: Command) => command.addOption(sessionFlag()).addOption(byFlag());

  decision(program.command("answer"))
    .description("answer an open question")
    .argument("<question>", "the question's id")
    .argument("<value>", "one of its options, or several with commas if it allows that")
    .argument("[text...]", "your words, if the option takes some")
    .addHelpText("after", examples("answer approval-1a2b3c4d approve", "answer approval-1a2b3c4d adjust Use Redis"))
    .action((question, value, words: string[], flags) =>
      act(async (call) =>
        (await sessions()).answerQuestion(call, { ...flags, question, value, text: words.join(" ") }),
      ),
    );

  decision(program.command("tell"))
    .description("give instructions to a running, blocked or finished task")
    .argument("<task>", "the task's id")
    .argument("<text...>", "your words for its workers")
    .addHelpText("after", examples('tell IMPL-2 "Use a token bucket, not a fixed window"'))
    .action((task, words: string[], flags) =>
      act(async (call) => (await steering()).tell(call, { ...flags, task, text: words.join(" ") })),
    );

  decision(program.command("undo"))
    .description("revert a finished task's changes")
    .argument("<task>", "the task's id")
    .option("-y, --yes", "also revert the tasks that depend on it, without asking")
    .addHelpText("after", examples("undo IMPL-2"))
    .action((task, flags) => act(async (call) => (await steering()).undo(call, { ...flags, task })));

  const taskExamples = examples("task set bucket pending", "task set deploy completed");
  const task = program.command("task").description("override a task's status").addHelpText("after", taskExamples);
  decision(task.command("set"))
    .description("set a task's status, without any check")
    .argument("<id>", "the task's id")
    .argument("<status>", "pending, active, completed, failed, blocked or skipped")
    .addHelpText("after", taskExamples)
    .action((task, status: TaskStatus, flags) =>
      act(async (call) => (await sessions()).setTask(call, { ...flags, task, status })),
    );

  decision(program.command("cancel"))
    .description("end a session for good, and keep its finished work")
    .addHelpText("after", examples("cancel --session WFS-rate-limit-the-api"))
    .action((flags) => act(async (call) => (await sessions()).cancel(call, flags)));

  decision(program.command("finish"))
    .description("merge a session's branch, or open a pull request for it")
    .option("--into <branch>", "where to merge (default: where it started)", text)
    .option("--squash", "as one commit")
    .option("--message <text>", "the message of that commit, or of a merge commit", text)
    .option("--pr", "push it and open or update a pull request, instead of merging")
    .addHelpText("after", examples("finish", "finish --squash --into release", "finish --pr"))
    .action((flags) => act(async (call) => (await sessions()).finish(call, flags)));

  decision(program.command("archive"))
    .description("move an ended session's documents to .workflow/archives")
    .addHelpText("after", examples("archive --session WFS-rate-limit-the-api"))
    .action((flags) => act(async (call) => (await sessions()).archive(call, flags)));

  addQueueCommands(program, act, examples);
  addMcpCommand(program, act, examples);

  program
    .command("doctor")
    .description("show which hosts are ready, and try the project's setup and checks")
    .option("--host <host>", "only this host", text)
    .addHelpText("after", examples("doctor", "doctor --host codex"))
    .action((flags) => act(async (call) => (await import("./commands/doctor.ts")).doctor(call, flags)));

  return program;
}
