const ledger = {
  hypotheses: [{ name: "H1", statement: "The project holds the answer.", status: "confirmed" }],
  experiments: [{ hypotheses: ["H1"], method: "Read the project.", observation: "It holds the answer." }],
  conclusion: "The question is answered.",
};

/** An implementer's reply, with a ledger where its brief asks for one. */
export function honestImplementation(brief: string): object {
  return brief.includes("your reply's `ledger`")
    ? { outcome: "done", summary: "Answered the question.", ledger }
    : { outcome: "done", summary: "Implemented the task." };
}
