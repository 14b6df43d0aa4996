import assert from "node:assert/strict";
import { cancelSession, readSession, type SessionEvent, startRun, watchSession } from "plangate";
import { claude } from "plangate/claude";

const [adapter, goal, { signal }] = [claude(), "Rate-limit the API", new AbortController()];
const lastEventId = 0;
const sent: SessionEvent[] = [];
async function send(event: SessionEvent): Promise<void> {
  sent.push(event);
  if (event.type === "question-asked") await cancelSession({ session: event.session });
}

const run = startRun({ session: "ticket-42", metadata: { tenant: "acme" }, goal, adapter });
for await (const event of run) console.log(event.type); // until this run stops

// In any process, at any time:
for await (const event of watchSession({ session: "ticket-42", after: lastEventId, signal })) await send(event);

assert.deepEqual((await readSession({ session: "ticket-42" })).metadata, { tenant: "acme" });
assert.ok(sent.some((event) => event.type === "status-changed" && event.status === "cancelled"));
