import { listSessions } from "@plangate/runtime";
import type { Invocation, Outcome } from "../invocation.ts";
import { blocks, bold, dim, statusCell } from "../views/words.ts";

export async function list({ place, spell }: Invocation): Promise<Outcome> {
  const sessions = await listSessions(place);
  const rows = sessions.map(({ session, status, archived, goal, reason }) => [
    archived ? dim("archived") : statusCell(status),
    bold(session),
    goal || (reason ?? ""),
  ]);
  const open = sessions.find(({ ended }) => !ended);
  const step = open
    ? { label: "Go on with the latest", command: spell("run", "--session", open.session) }
    : { label: "Plan something", command: spell("plan", "GOAL") };
  return {
    exitCode: 0,
    json: { sessions },
    text: (screen) => blocks(screen.table(rows) || screen.paragraph("There are no sessions."), screen.steps([step])),
  };
}
