import assert from "node:assert/strict";
import { answer, resumeRun, startRun } from "plangate";
import { codex } from "plangate/codex";

const adapter = codex();

const { session, questions } = await startRun({ goal: "Rate-limit the API", adapter }).outcome; // status: waiting

// Two days later, in another process:
for (const { id } of questions) await answer({ session, question: id, value: "execute", by: "release-manager" });
const { status } = await resumeRun({ session, adapter }).outcome;

assert.equal(status, "completed");
