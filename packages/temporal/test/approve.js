// A process with no clone and no run, which approves what a session is waiting on.
import { connect } from "@plangate/temporal";

const [address, session] = process.argv.slice(2);
const client = await connect({ address });
const [question] = (await client.readSession({ session })).questions;
await client.answer({ session, question: question.id, value: "approve", by: "reviewer" });
await client.close();
