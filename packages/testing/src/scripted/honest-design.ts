/** The least design that passes the self-checks and the review's own search. */
export const honestDesign = {
  orientation: {
    project: "A project under test.",
    currentState: "The goal is not reached.",
    whatChanges: "The goal is reached.",
    why: "It was asked for.",
  },
  problem: "Nothing in the project meets the goal.",
  approaches: [
    { name: "Extend", pros: "Small", cons: "Touches existing code", fit: "Good" },
    { name: "Replace", pros: "A fresh start", cons: "Large", fit: "Poor" },
  ],
  chosen: { name: "Extend", reason: "It is the smaller change." },
  decisions: [{ topic: "Dependencies", choice: "Add none", rationale: "None is needed." }],
  components: [{ name: "Feature", files: ["src/feature.js"], description: "Reaches the goal." }],
  dataFlow: "Callers call the feature.",
  impact: [{ file: "src/feature.js", risk: "Low" }],
  errorHandling: [{ category: "Bad input", response: "Throws an error that names it." }],
  inScope: ["The goal"],
  verification: [{ criterion: "The tests pass", command: "node --test", expected: "No failures" }],
  assumptions: ["The tests run with Node."],
};
