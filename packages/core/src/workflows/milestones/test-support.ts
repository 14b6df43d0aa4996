import { type SimulateOptions, type Simulation, simulate } from "@plangate/testing";
import { milestoneWorkflow } from "./milestone-workflow.ts";

/** A person who takes what is offered, and ends the interview as soon as they may. */
export const agreeing = {
  ...{ configuration: "reuse", interview: "1", "interview-round": "confirm", "interview-end": "sufficient" },
  ...{ separation: "recommended", discovery: "confirm", split: "confirm", approval: "approve" },
};

export function plan({ answers, ...options }: SimulateOptions = {}): Promise<Simulation> {
  return simulate({ workflow: milestoneWorkflow(), goal: "Notes", answers: { ...agreeing, ...answers }, ...options });
}

/** The kinds of the questions that were answered, without repeats in a row. */
export function asked({ events }: Simulation): string[] {
  const kinds = events.flatMap((event) => (event.type === "question-answered" ? [event.question.kind] : []));
  return kinds.filter((kind, index) => kind !== kinds[index - 1]);
}

export function workersOf({ requests }: Simulation): string[] {
  return requests.flatMap(({ role, task }) => (task ? [`${task} ${role}`] : []));
}

export const verification = {
  method: "node --test",
  scenario: "A real call",
  passSignal: "It passes",
  validator: "Audit",
};

export function feature(title: string, fields: object = {}) {
  return { title, summary: title, category: "library", desiredEffect: `${title} works`, verification, ...fields };
}

export function milestone(name: string, fields: object = {}) {
  return {
    ...{ title: `Add ${name}`, objective: `${name} works`, requirements: [`${name} doubles`], tests: ["It doubles"] },
    ...{ writes: [`src/${name}.js`, `test/${name}.test.js`], verify: [`node --test test/${name}.test.js`] },
    ...{ evidence: ["The test passes"], ...fields },
  };
}

export function split(...milestones: object[]) {
  return { reply: { architecture: "One module each.", verification, milestones } };
}

/** An interviewer who finds these features, and a planner who gives each one milestone. */
export function rolesFor(...features: object[]) {
  return {
    interview: ({ brief }: { brief: string }) =>
      brief.includes("Sum up") ? { reply: { project: "Notes", stack: ["Node"], features } } : {},
    plan: ({ brief }: { brief: string }) => split(milestone(/"title":"([^"]+)"/.exec(brief)?.[1] ?? "")),
  };
}
