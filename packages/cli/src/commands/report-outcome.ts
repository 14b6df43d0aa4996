import type { SessionReport } from "@plangate/core";
import { openProject } from "@plangate/runtime/internal";
import type { CommandOutcome, Invocation, Spell } from "../invocation.ts";
import { statusView } from "../views/status-view.ts";
import type { Wording } from "../wording/wording.ts";
import { exitCodeOf, type LaunchRequest, launch } from "./launch.ts";

/** How every command on a session ends. */
export function reportOutcome(
  invocation: Invocation,
  report: SessionReport,
  { exitCode = 0, notices }: { exitCode?: number; notices?(words: Wording): string[] } = {},
): CommandOutcome {
  const questions = report.questions.map((each) => (invocation.shown?.has(each.id) ? { ...each, body: "" } : each));
  return {
    exitCode,
    json: report,
    language: report.language,
    text: async (screen) =>
      statusView(
        screen,
        { ...report, questions, notices: notices?.(screen.words).filter((text) => !invocation.shown?.has(text)) ?? [] },
        await sessionSpell(invocation, report),
        invocation.spell("list"),
      ),
  };
}

/** Spells commands that name the session, unless it is the only one. */
export async function sessionSpell({ place, spell }: Invocation, { session }: SessionReport): Promise<Spell> {
  const { store } = await openProject(place);
  return (await store.list()).length > 1 ? (...words) => spell(...words, "--session", session) : spell;
}

export async function execute(invocation: Invocation, request: LaunchRequest): Promise<CommandOutcome> {
  const report = await launch(invocation, request);
  return reportOutcome(invocation, report, { exitCode: exitCodeOf(report) });
}
