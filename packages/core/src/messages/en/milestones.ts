import { configurePages } from "../layouts/configure.ts";
import { milestonePages } from "../layouts/milestones.ts";
import { queuePages } from "../layouts/queue.ts";
import { configureWords, milestoneWords } from "./words.ts";

const marks = { completed: "[x]", in_progress: "[>]", pending: "[ ]", dropped: "[-]" };

export const milestones = {
  ...configurePages(configureWords),
  "configuration-question": () => "Use these settings for this cycle?",
  "configuration.reuse": () => "Use them",
  "configuration.change": () => "Change them, one by one",
  ...milestonePages(milestoneWords),
  checkpoints: ({ items }: { items: { status: keyof typeof marks; title: string }[] }) =>
    items.map(({ status, title }) => `${marks[status]} ${title}`).join("  "),
  "checkpoint.configure": () => "Configure",
  "checkpoint.discover": () => "Discover",
  "checkpoint.decompose": () => "Decompose",
  "checkpoint.generate": () => "Generate",
  "checkpoint.confirm": () => "Confirm",
  "context-loaded": ({ source, paths }: { source: string; paths: string[] }) =>
    paths.length > 0
      ? `Context from ${source}: ${paths.join(", ")}`
      : `Context from ${source}: it is empty, and is passed over.`,

  authorization: () =>
    "Separate workers test, implement and audit each milestone. They may start only on your word, which is saved in `.pipeline/config.yaml` for later runs.",
  "authorization-question": () => "May plangate start separate workers?",
  "authorization.recommended": () => "Yes: recommended separation",
  "authorization.strict": () => "Yes: strict separation",
  "authorization.blocked": () => "Not yet: plan, and run nothing",
  "authorization.off": () => "No: one worker, and no audit",
  "blocked-until-authorized": () => "No worker may start until you authorize them. Run again to be asked.",
  "backend-question": () => "Where should the workers run?",
  "backend-option": ({ host }: { host: string }) => `On ${host}`,
  "separation-question": () => "How far should test, implement and audit be kept apart?",
  "separation.recommended": () => "Recommended: you may waive an audit that cannot run",
  "separation.strict": () => "Strict: always three workers",
  "separation.off": () => "Off: one worker, and no audit",

  "discovery-question": () => "Is this what you want, and how it is to be tested?",
  "discovery.confirm": () => "Yes: plan the milestones",
  "discovery.adjust": () => "Adjust it",
  "discovery.cancel": () => "Cancel",
  "split-question": () => "Is this the right split?",
  "split.confirm": () => "Yes: generate the plan",
  "split.adjust": () => "Adjust it",
  "split.cancel": () => "Cancel",

  "start-question": ({ id, title }: { id: string; title: string }) => `Start ${id}, ${title}?`,
  "start.start": () => "Start it",
  "start.later": () => "Later",
  "start.cancel": () => "Cancel the session",
  "start-later": ({ id }: { id: string }) => `${id} waits for your word. Run again to be asked.`,
  "validation-question": ({ validator, title }: { validator: string; title: string }) =>
    `${validator}: does ${title} pass its real test?`,
  "validation.pass": () => "It passes",
  "validation.fail": () => "It fails: say how, and a correction is planned",
  "validation.cancel": () => "Cancel the session",
  "real-test-unrun": ({ id }: { id: string }) =>
    `The plan of ${id} names no command or person for its real test, so that was not carried out. Try it before you merge.`,
  "no-regression": () => "A full regression is asked for, but the project has no checks to run. Set `checks`.",
  "acceptance-question": ({ id, title }: { id: string; title: string }) => `Do you accept ${id}, ${title}?`,
  "acceptance.accept": () => "Accept",
  "acceptance.revise": () => "Revise: plan a correction",
  "acceptance.cancel": () => "Cancel the session",
  "queue-halted": ({ id }: { id: string }) =>
    `${id} failed, and the queue's policy is to stop. Requeue it (queue requeue ${id}), or run again to go on without it.`,
  "queue-renumbered": ({ from, to }: { from: string; to: string }) =>
    `Another feature took the id ${from} while this batch was being planned. It is now ${to}.`,
  "queue-stuck": ({ stuck }: { stuck: { id: string; why: string }[] }) =>
    `The queue is stuck: ${stuck.map(({ id, why }) => `${id} (${why})`).join(", ")}. Requeue a feature (queue requeue), then run again.`,
  "queue-edit-question": () => "Change the feature queue like this?",
  ...queuePages({}),
  "queue-edit-change": () => "## The change",
  "queue-edit-result": () => "## The queue afterwards",
  "queue-edit.apply": () => "Apply the change",
  "queue-edit.adjust": () => "Say what should be different",
  "queue-edit.cancel": () => "Leave the queue as it is",
  "queue-edit-refused": ({ reason }: { reason: string }) => `The queue was not changed. ${reason}`,
  "queue-edit-needless": () => "The queue is like that already.",
  "queue-edit-stale": () => "The queue has changed since that question was asked, so nothing was written.",
  "queue-edited": ({ summary }: { summary: string }) => `The queue was changed. ${summary}`,
  "milestone-list": ({ name }: { name: "boundaries" | "nonGoals" | "tests" | "evidence" }) =>
    ({
      boundaries: "Boundaries:",
      nonGoals: "Not part of it:",
      tests: "Expected tests:",
      evidence: "Expected evidence:",
    })[name],
};
