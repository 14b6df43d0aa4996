import assert from "node:assert/strict";
import { connect } from "@plangate/temporal";

const client = await connect({ repository: "app" });
const { session, questions } = await client.startRun({ goal: "Rate-limit the API", concurrency: 24 }).outcome;

// From any process, at any time:
for (const { id } of questions) await client.answer({ session, question: id, value: "execute", by: "reviewer" });
const run = client.resumeRun({ session });
run.on("task-completed", ({ task }) => console.log(task.title));
const { status } = await run.outcome;
await client.close();

assert.equal(status, "completed");
