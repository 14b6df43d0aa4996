import { PlangateError } from "../base/errors.ts";
import { type Change, need, type Reader } from "../kernel/records.ts";
import { cancelTable, headTable } from "../kernel/tables.ts";
import { waitsOf } from "../kernel/tree.ts";
import { decideGate, type Gate } from "../ports/gate-state.ts";
import type { Answer } from "../ports/question.ts";
import { questionTable } from "./gate.ts";

/** The questions that a session is waiting on. */
export function openGates(records: Reader): (Gate & { quiet?: boolean })[] {
  if (records.get(cancelTable)) return [];
  return waitsOf(records.get(headTable)?.tree, "question")
    .map(({ id, quiet }) => ({ ...need(records, questionTable, id), quiet }))
    .filter((gate) => !gate.decision);
}

/** Records a person's answer, or throws if it is not a valid one to an open question. */
export function answerGate(answer: Answer, person: string): Change {
  return (draft) => {
    const open = openGates(draft).map(({ id }) => id);
    const gate = draft.get(questionTable, answer.question);
    if (!gate || !(gate.decision || open.includes(gate.id))) {
      const problem = gate ? "has lapsed, because what it showed has changed" : "is not a question of this session";
      const next = open.length > 0 ? `Open now: ${open.join(", ")}.` : "No question is open.";
      throw new PlangateError("unknown-question", `${JSON.stringify(answer.question)} ${problem}. ${next}`);
    }
    const decided = decideGate(gate, answer, { person });
    if ("refused" in decided) throw new PlangateError(decided.code, decided.refused);
    if (decided.gate !== gate) draft.put(questionTable, decided.gate, gate.id);
  };
}
