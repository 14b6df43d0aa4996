// @ts-check
// plangate inside your own program. Run it in a git project: node harness.js "Your goal"
import { answer, finishSession, resumeRun, startRun } from "plangate";
import adapter from "./demo-host.js"; // For real work: claude() from "plangate/claude", or codex(), or opencode().

const planned = await startRun({ goal: process.argv[2], adapter }).outcome;
const { session } = planned;
const [question] = planned.questions;
if (!question) throw new Error(`Planning stopped: ${planned.reason}`);
console.log(question.body);

// Nothing is running now. The rest could happen days later in another process, once a person has said yes.
await answer({ session, question: question.id, value: "execute", by: "reviewer" });

const run = resumeRun({ session, adapter });
run.on("task-completed", ({ task }) => console.log(`Done: ${task.title}`));
const { status, reason } = await run.outcome;
if (status !== "completed") throw new Error(`The run is ${status}: ${reason}`);
await finishSession({ session });
