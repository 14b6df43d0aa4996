import type { AgentAdapter, Capabilities } from "@plangate/core";
import type { ModelPrompt, ModelStep, ModelTurn } from "../model/script.ts";

/** What an adapter may go without: a capability, or an optional method. */
export type AdapterFeature = keyof Capabilities | "send" | "steer" | "askUserQuestion" | "diagnose" | "dispose";

/** Called once for the whole suite, before the first test that runs. */
export type AdapterFactory = (standIns: StandIns) => AdapterUnderTest | Promise<AdapterUnderTest>;

/** What the suite plays, for the factory to connect to its host. */
export interface StandIns {
  /** The model. Give it to `startScriptedModel`, or call it once for each turn and carry out its steps. */
  script(prompt: Pick<ModelPrompt, "brief" | "turn" | "message">): Promise<ModelStep[]>;
  /** The person whom `askUserQuestion` asks. Takes a question's text as shown, and gives a label or a blank. */
  person(question: string): string;
}

export interface AdapterUnderTest {
  adapter: AgentAdapter;
  /**
   * A `ScriptedModel`, or the same record kept by whatever plays the steps. A stand-in counts turns from 1, adds
   * `{ brief, results }` for each, and a result for each tool's answer. It reports the same usage for every response:
   * one for each tool step, and one for the reply.
   */
  model: {
    /** What the host answered to each turn's steps. */
    readonly turns: Pick<ModelTurn, "brief" | "results">[];
    /** Added to a failing test's message. */
    readonly problems?: string[];
    /** Called after the last test. */
    close?(): Promise<void>;
  };
}
