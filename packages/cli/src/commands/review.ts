import { plainJson } from "@plangate/core/checking";
import { followLogs, type LogChoice, readDiff, readLogs, readSession } from "@plangate/runtime";
import { keptWork } from "@plangate/runtime/internal";
import type { CommandOutcome, Invocation } from "../invocation.ts";
import { diffView } from "../views/diff-view.ts";
import { logEntryView } from "../views/log-view.ts";
import { createScreen } from "../views/screen.ts";
import { blocks } from "../views/words.ts";
import { loadWording } from "../wording/wording.ts";
import { sessionSpell } from "./report-outcome.ts";

export async function diff(
  invocation: Invocation,
  { session, task, stat = false }: { session?: string; task?: string; stat?: boolean },
): Promise<CommandOutcome> {
  const { place, env, stdout } = invocation;
  const found = await readDiff({ ...place, env, session, task });
  const report = await readSession({ ...place, session: found.session });
  return {
    exitCode: 0,
    json: stat ? { ...found, patch: undefined } : found,
    language: report.language,
    async text(screen) {
      const spell = await sessionSpell(invocation, report);
      const unlanded =
        task === undefined ? report.tasks.filter((each) => keptWork({ ...report, tasks: [each] }).length > 0) : [];
      return blocks(
        diffView(screen, found, { stat, exact: !stdout.isTTY }),
        screen.steps(
          unlanded.slice(0, 5).map(({ id }) => ({ label: screen.words.next.unlanded(id), command: spell("diff", id) })),
        ),
      );
    },
  };
}

export async function logs(
  invocation: Invocation,
  { follow, full, ...choice }: LogChoice & { session?: string; follow?: boolean; full?: boolean },
): Promise<CommandOutcome | undefined> {
  const { place, env, stdout, json, signal } = invocation;
  const { task, worker } = choice;
  const report = await readSession({ ...place, session: choice.session });
  const options = { ...place, task, worker, session: report.session };
  const layout = { whole: full === true || task !== undefined || worker !== undefined, namesTask: task === undefined };
  if (follow) {
    const screen = createScreen(stdout, env, await loadWording(report.language));
    // A reader such as `head` may leave long before the run ends.
    const gone = new AbortController();
    stdout.once("error", () => gone.abort());
    const stop = AbortSignal.any([gone.signal, ...(signal ? [signal] : [])]);
    for await (const entry of followLogs({ ...options, signal: stop })) {
      stdout.write(`${json ? plainJson(entry).replace(/\n */g, "") : logEntryView(screen, entry, layout)}\n`);
    }
    if (json || stop.aborted) return undefined;
    const { status } = await readSession(options);
    stdout.write(`\n${screen.paragraph(screen.words.noRun(screen.words.statuses[status]))}\n`);
    return undefined;
  }

  const entries = await readLogs(options);
  return {
    exitCode: 0,
    json: { session: report.session, task: task ?? null, entries },
    language: report.language,
    async text(screen) {
      const spell = await sessionSpell(invocation, report);
      const last = entries.findLast((entry) => entry.worker);
      const whose = last?.task === undefined ? ["--worker", last?.worker ?? ""] : [last.task];
      return blocks(
        entries
          .map((entry) => logEntryView(screen, entry, layout))
          .join("\n")
          .trimEnd() || screen.words.nothingLogged,
        !layout.whole &&
          last &&
          screen.steps([{ label: screen.words.next.wholeEntries, command: spell("logs", ...whose) }]),
      );
    },
  };
}
