import { bullets, codeBlock, paragraphs, section } from "../../base/markdown.ts";
import type { Session } from "../../kernel/session.ts";
import { designTable } from "../../session/replans.ts";
import { remarksOn } from "../../session/steering.ts";
import { taskTable } from "../../session/task-record.ts";
import { whyBlocked } from "../../session/task-report.ts";
import { conflictsTable } from "../conflict.ts";
import { contextTable } from "../context.ts";
import { fieldGuide } from "../proposal.ts";
import { livePlan } from "./impact.ts";
import { allowed, type Limits, mostTasks, type ReplanProposal } from "./judge-proposal.ts";
import { rawSteps } from "./steps.ts";

export interface Conversation extends Limits {
  /** The person's request, then each adjustment. */
  words: string[];
  answers: string[];
  mayAsk: boolean;
  previous?: ReplanProposal | undefined;
}

export function replanBrief(session: Session, conversation: Conversation): string {
  const { records, goal } = session;
  const { words, answers, mayAsk, previous, task } = conversation;
  const [request, ...adjustments] = words;
  const may = allowed(conversation);
  const most = mostTasks(session);
  const document = session.workflow?.planDocument;
  const json = (data: unknown) => (data === undefined ? undefined : codeBlock(JSON.stringify(data), "json"));
  const lines = (...items: (string | false)[]) => bullets(items.filter((item) => item !== false));
  const tasks = livePlan(records).tasks.map((each) => {
    const shown = {
      ...each,
      meta: undefined,
      steps: rawSteps(each),
      targets: each.meta.target_files,
      summary: records.get(taskTable, each.id)?.summary,
      whyBlocked: whyBlocked(records, each),
      remarks: remarksOn(records, each.id),
    };
    return Object.fromEntries(Object.entries(shown).filter(([, value]) => !Array.isArray(value) || value.length > 0));
  });

  return paragraphs(
    "A person wants the plan below changed. Reply with the fewest operations that do it. Read the project as you need to, and change nothing. Your folder holds the work that has landed, and nothing of an unfinished task's.",
    section("Goal", goal),
    section(task === undefined ? "What the person wants" : `What the person wants for task ${task}`, request),
    section("Their answers to your questions", bullets(answers)),
    section("The plan's tasks", json(tasks)),
    section("The plan's design", json(document ? document.data(session) : records.get(designTable))),
    section("What a survey of the project found", json(records.get(contextTable))),
    section("Decisions on conflicts", json(records.get(conflictsTable))),
    section("Your last proposal, which was not applied", json(previous)),
    section("What they want different in it", bullets(adjustments)),
    section(
      "Operations",
      lines(
        "`update`: sets the fields that you give on task `id`. A list replaces the whole list, and `[]` empties it. Leave every other field out, or null.",
        may.structure &&
          "`add`: a task with a new `id`, a `title` and its other fields. Update any task that must wait for it.",
        may.structure && "`remove`: drops task `id`. Its dependants take over its dependencies.",
        may.structure &&
          "`split`: replaces task `id` with two or more `parts`. Each starts as a copy of it, so give each its own `id`, `title`, `description`, `acceptance`, `writes` and `verify`. Each keeps the task's dependencies, and may name other parts in `dependsOn`. Its dependants will wait for all the parts, with no update.",
        may.structure &&
          "`merge`: task `id` absorbs the tasks in `others`, with their fields and dependants. Give a `title` and `description` for the whole.",
      ),
    ),
    section(
      "Limits, which a program enforces",
      lines(
        !may.structure && "No task may be added, removed, split or merged, or change its `parent`.",
        !may.links && "No task's `dependsOn` may change.",
        !document &&
          (may.design
            ? "Give those fields of `design` that the change makes untrue, and no others."
            : "Leave `design` out."),
        task !== undefined &&
          `Change ${task}, and only if they must follow, its subtasks and the tasks that wait for it.`,
        "A completed or skipped task stays, and does not run again. Only a later task can change its result. A task under way starts again if you change it.",
        may.structure && most !== undefined && `The plan may have at most ${most} tasks, finished ones included.`,
        "If nothing needs to change, or the limits forbid what is wanted, give no operations and say why in `reason`.",
      ),
    ),
    section("The design and the tasks must agree", document && bullets(document.rules)),
    section(
      "A task's fields",
      lines(
        "`description`: enough for a worker who has seen nothing else, with names, signatures and behaviour. `acceptance`: statements that can be checked. `focusPaths`: files to read first.",
        "`writes`: every file, folder or glob that it will add, change or delete, tests included.",
        ...fieldGuide,
        "`steps`: its workers follow these, so replace them if your change makes them wrong. Where the plan's steps have a `tdd_phase`, give a tested task three: red, green and refactor.",
      ),
    ),
    section(
      "Questions",
      mayAsk
        ? "Only if the request can be read in ways that lead to different plans, and the project does not settle it, give up to four `questions` with two to four options each, and no operations. You can ask once."
        : "Ask none. Where the request is unclear, take the likeliest meaning and name it in `reason`.",
    ),
  );
}
