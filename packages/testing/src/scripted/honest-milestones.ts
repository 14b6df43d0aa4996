const verification = {
  method: "node --test",
  scenario: "A caller uses the feature.",
  passSignal: "No test fails.",
  validator: "The audit worker",
};

/** The least summary of an interview that the `milestones` workflow takes. */
export const honestDiscovery = {
  project: "A project under test",
  features: [
    {
      title: "Reach the goal",
      summary: "The goal.",
      category: "library",
      desiredEffect: "It is reached.",
      verification,
    },
  ],
};

/** The least split of a feature, for building or for analysis. */
export const honestSplit = (brief: string) => ({
  architecture: "One module, and its tests.",
  verification,
  milestones: [
    {
      title: "Reach the goal",
      objective: "The goal is reached.",
      question: "Why is the goal not reached?",
      requirements: ["The goal is reached"],
      tests: ["It reaches the goal"],
      evidence: ["The test passes"],
      writes: brief.includes("Give each its `question`") ? [] : ["src/feature.js", "test/feature.test.js"],
      verify: ["node --test"],
    },
  ],
});
