import type { MessageKey } from "../messages/message.ts";
import type { GateOption } from "../ports/gate-state.ts";
import type { Intent } from "../ports/question.ts";

export type OptionId<Kind extends string, Key = MessageKey> = Key extends `${Kind}.${infer Id}` ? Id : never;

/** An option whose label is the catalogue's `<kind>.<id>`. */
export function option<Kind extends string, const Id extends OptionId<Kind> & string>(
  kind: Kind,
  id: Id,
  intent: Intent,
): GateOption<Id> {
  return { id, label: { key: `${kind}.${id}` }, intent };
}

/** Like `option`, for one that needs the person's own words. */
export function textOption<Kind extends string, const Id extends OptionId<Kind> & string>(
  kind: Kind,
  id: Id,
  intent: Intent = "change",
): GateOption<Id> {
  return { ...option(kind, id, intent), needsText: true };
}
