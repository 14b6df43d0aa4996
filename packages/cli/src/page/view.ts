import { readFile, stat } from "node:fs/promises";
import { dirname, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { PlangateError } from "@plangate/core";
import { messageOf } from "@plangate/core/checking";
import { readPlan, readSession } from "@plangate/runtime";
import { createFolder, replaceFile } from "@plangate/runtime/internal";
import type { CommandOutcome, Invocation } from "../invocation.ts";
import { blocks } from "../views/words.ts";
import { count } from "../wording/units.ts";
import { readWork } from "./read-work.ts";
import { renderPage } from "./render-page.ts";
import { planSubject, sessionSubject } from "./subject.ts";

export async function view(
  invocation: Invocation,
  path: string | undefined,
  { out, session, tag }: { out: string; session?: string; tag?: string },
): Promise<CommandOutcome> {
  const { place, rules } = invocation;
  if (path !== undefined && session !== undefined)
    throw new PlangateError("invalid-usage", "Give a plan's path or --session, not both.");
  if (path === undefined && tag !== undefined)
    throw new PlangateError("invalid-usage", "--tag chooses a list in a file. Give the file's path too.");
  const subject =
    path === undefined
      ? sessionSubject(await readSession({ ...place, session }), Date.now())
      : planSubject(await readPlan(path, { ...place, tag }), Date.now(), rules);
  if (subject.session) subject.work = await readWork(invocation, subject.session);
  const file = resolve(place.cwd, out);
  await writePage(file, renderPage(subject));
  const { name, tasks, findings } = subject;
  return {
    exitCode: 0,
    json: { file, session: subject.session?.session ?? null },
    text: (screen) =>
      blocks(
        screen.paragraph(
          `Wrote ${out}: ${name}, with ${count(tasks.length, "task")} and ${count(findings.length, "finding")}.`,
        ),
        screen.steps([{ label: "Open it in a browser", command: pathToFileURL(file).href }]),
      ),
  };
}

/** A slip such as `--out index.html` must not cost the user that file. */
async function writePage(file: string, page: string): Promise<void> {
  const refusal = (fault: string) => new PlangateError("invalid-usage", `${fault} Give --out another name.`, { file });
  const existing = await stat(file).catch(() => undefined);
  const text = existing?.isFile() ? await readFile(file, "utf8").catch(() => undefined) : undefined;
  if (existing && text !== "" && !text?.includes(" · plangate</title><style>"))
    throw refusal("This exists, and is not a page that plangate wrote.");
  try {
    await createFolder(dirname(file));
    await replaceFile(file, page);
  } catch (error) {
    throw refusal(`It cannot be written (${messageOf(error).split(",")[0]}).`);
  }
}
