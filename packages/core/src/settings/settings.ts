import { z } from "zod";
import { globFault } from "../base/paths.ts";
import { Words } from "../base/schemas.ts";
import { languageNamed, languages } from "../messages/languages.ts";
import { MilestoneSettings } from "./milestone-settings.ts";
import { Reviewers } from "./roles.ts";

const units: Record<string, number> = { ms: 0.001, s: 1, m: 60, h: 3600, d: 86_400 };

/** Seconds, written as a number or with a unit. */
const Duration = z.union(
  [
    z.number().positive(),
    z
      .string()
      .regex(/^(?=.*[1-9])\d+(\.\d+)?\s*(ms|s|m|h|d)?$/, "Expected a duration such as 90s, 30m or 2h")
      .transform((text) => Number.parseFloat(text) * (units[text.replace(/[\d.\s]/g, "")] ?? 1)),
  ],
  "Expected a duration such as 90s, 30m or 2h",
);

const List = z.union([z.array(Words), Words.transform((text) => [text])], "Expected a list of strings");
const globs = (faultOf: (pattern: string) => string | undefined) =>
  List.superRefine((patterns, context) => {
    for (const [index, pattern] of patterns.entries()) {
      const message = faultOf(pattern);
      if (message) context.addIssue({ code: "custom", message, path: [index] });
    }
  });
const Globs = globs(globFault);
const TestGlobs = globs((pattern) =>
  /^!?\//.test(pattern)
    ? "starts with /, so it matches nothing. Leave that out: patterns start at the project's root."
    : globFault(pattern.replace(/^!+/, "")),
).default([]);
const CheckFields = z.strictObject({
  run: Words,
  cwd: Words.optional(),
  when: z.enum(["end"]).optional(),
  report: Words.optional(),
});
const Check = z.union([CheckFields, Words.transform((run): z.infer<typeof CheckFields> => ({ run }))]);
const Arguments = z.array(z.string());
const Count = z.int().positive();

export const SettingsSchema = z.strictObject({
  /** The host of every role that names none. In the library, a key of `adapters`, unless `adapter` is given. */
  host: Words.optional(),
  model: Words.optional(),
  /** For a task's workers, by its complexity. These come before `model`, and after a role's own. */
  models: z.strictObject({ simple: Words, standard: Words, complex: Words }).partial().optional(),
  /** By role. `brief` is added to its workers' briefs. `agent` is the path of an agent file for them. `fallback` is the host to use while its own is busy. */
  roles: z
    .record(Words, z.strictObject({ host: Words, model: Words, brief: Words, agent: Words, fallback: Words }).partial())
    .default({}),
  /** For the command line, by name: a built-in host's options, or the `command` of any other. */
  hosts: z
    .record(
      Words,
      z
        .strictObject({
          ...{ executable: Words, projectSettings: z.boolean(), sandbox: z.boolean(), url: Words },
          ...{ command: Arguments.min(1), readArgs: Arguments, writeArgs: Arguments, modelFlag: Words },
          ...{ protocol: z.enum(["acp"]), cost: z.boolean() },
        })
        .partial(),
    )
    .default({}),
  separation: z.enum(["off", "recommended", "strict"]).default("recommended"),
  /** With `false`, under `recommended`, work that its auditor finds insufficient lands with a flag. */
  auditCanBlock: z.boolean().default(true),
  /** Further read-only judges of each task's work. Each gets its `brief`, replies as the auditor does, and can block. */
  reviewers: Reviewers.optional(),
  strategy: z.enum(["worktree", "branch", "current", "ask"]).default("worktree"),
  /** The name of the new branch. */
  branch: Words.optional(),
  concurrency: Count.default(4),
  /** How many times a task may fail before it is blocked. */
  attempts: Count.default(3),
  /** Starts no further task while one is blocked or failed. Those under way finish. */
  stopOnBlocked: z.boolean().default(false),
  /** Whether a task gets its further attempts when a worker reports that it cannot be done as planned. */
  retryObstacles: z.boolean().default(true),
  /** Of questions, plans and progress. */
  language: z
    .preprocess((tag: string) => (typeof tag === "string" && languageNamed(tag)) || tag, z.enum(languages))
    .default("en"),
  /** Whether a long task brings a check-in, and how often. The interval is held to between 1 and 60 minutes. */
  workFeedbackActive: z.boolean().default(true),
  workFeedbackIntervalMinutes: z.number().default(5),
  /** In `design`: asks no interview rounds, but keeps the review loop's questions. */
  skipInterview: z.boolean().default(false),
  milestones: MilestoneSettings.prefault({}),
  /** The layout of a session's task files and plan page. Absent means flat, or an imported session's own. */
  shape: z.enum(["flat", "nested"]).optional(),
  /** Plans every feature test-first. */
  tdd: z.boolean().default(false),
  /** Writes a Codex command into each step of a task file, for tools that run those. plangate never does. */
  cliExecute: z.boolean().default(false),
  /** Has a task's exploration step name the code-index MCP server. */
  codeIndex: z.boolean().default(false),
  /** Lets `yes` approve a plan whose verdict is `PROCEED_WITH_CAUTION`. */
  acceptCaution: z.boolean().default(false),
  /** For the whole session, over all its runs. Null lifts a limit that was set earlier. */
  limits: z
    .strictObject({ time: Duration.nullish(), tokens: Count.nullish(), cost: z.number().positive().nullish() })
    .prefault({}),
  /** US dollars for a million tokens, for a host that reports no cost. */
  price: z.strictObject({ input: z.number().nonnegative(), output: z.number().nonnegative() }).optional(),
  timeouts: z
    .strictObject({
      turn: Duration.default(3600),
      idle: Duration.default(900),
      close: Duration.default(10),
      command: Duration.default(600),
      /** How long a worker waits for a host that is busy or at its usage limit. */
      wait: Duration.default(21_600),
    })
    .prefault({}),
  /** Commands that may run with no person's approval. Absent means the common test, lint and build runners. */
  commands: z.strictObject({ allow: List.optional() }).prefault({}),
  /** What must go on passing. Absent means the project's own test, lint and type commands. */
  checks: z.array(Check).optional(),
  /** Whether the repository's git hooks run on the commits that reach a branch, and on a push. */
  hooks: z.boolean().default(true),
  /** Patterns added to the built-in ones. One that starts with `!` takes paths out again. */
  tests: z.strictObject({ assets: TestGlobs, configuration: TestGlobs, inline: TestGlobs }).prefault({}),
  /** Files that the runner makes with a command, whatever a worker wrote there. */
  generated: z.array(z.strictObject({ paths: Globs, run: Words, cwd: Words.optional() })).default([]),
  /** Commands that make a fresh checkout ready. Absent means that they are detected from lockfiles. */
  setup: List.optional(),
  /** Ignored files, such as `.env`, to copy into every checkout. */
  copy: Globs.default([]),
  /** Whether the strategy question recommends a worktree, rather than a new branch. */
  worktreeActive: z.boolean().default(true),
  worktreePath: Words.default("~/.plangate/worktrees"),
  /** Where a new worktree's branch starts, and what `finish` merges it into. */
  worktreeBaseBranch: Words.nullish(),
  /** Gives each checkout its own `COMPOSE_PROJECT_NAME`. */
  worktreeDockerIsolate: z.boolean().default(true),
});

/** Every setting, with defaults filled in and durations in seconds. */
export type Settings = z.output<typeof SettingsSchema>;
/** Settings as a user writes them. */
export type SettingsInput = z.input<typeof SettingsSchema>;
