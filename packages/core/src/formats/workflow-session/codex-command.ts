import type { Fields } from "../../base/parsed-file.ts";
import { sessionFolder } from "../../base/session-id.ts";
import { shellWord } from "../../base/shell-word.ts";
import { contextFile } from "../../execution/briefs/artifacts.ts";
import { outline } from "../../execution/briefs/outline.ts";
import type { SessionView, TaskEntry } from "./session-view.ts";

/**
 * A step as a POSIX shell command, to be run in the project's folder. The first step's events go to a file beside the
 * task's, from which later steps take the id of the Codex session: the latest session may be a parallel task's.
 */
export function codexCommand(session: SessionView, { task, file }: TaskEntry, step: Fields, isFirst: boolean): string {
  const folder = sessionFolder(session.id);
  const sources = [`${folder}/${file}`, ...(session.context ? [`${folder}/${contextFile}`] : [])];
  const prompt = Object.entries({
    PURPOSE: task.title,
    TASK: outline([step.title, step.description, step.modification_points]).join("\n"),
    MODE: "write",
    CONTEXT: isFirst ? sources.map((path) => `@${path}`).join(" ") : "The earlier steps of this session",
    EXPECTED: ["This step, as part of a task that is done when it meets its criteria.", ...task.acceptance].join("\n"),
    RULES: `Do only this step.${task.writes.length > 0 ? ` Change only ${[...task.writes, ...task.configures].join(", ")}.` : ""}`,
  }).map(([label, text]) => `${label}: ${text}`);

  const events = quoted(`${folder}/${file.replace(/json$/, "codex.jsonl")}`);
  // Codex takes its sandbox and folder only before `resume`, and waits for as long as its input is open.
  const codex = "codex exec --sandbox workspace-write --cd . --skip-git-repo-check";
  const input = `${quoted(prompt.join("\n"))} < /dev/null`;
  if (isFirst) return `${codex} --json ${input} > ${events}`;
  const thread = `thread=$(sed -n 's/^{"type":"thread.started","thread_id":"\\([^"]*\\)".*/\\1/p' ${events})`;
  return `${thread} && ${codex} resume "\${thread:?Run the first step first}" ${input}`;
}

function quoted(text: string): string {
  return shellWord(text.replaceAll("\0", ""));
}
