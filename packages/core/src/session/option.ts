import type { MessageKey } from "../messages/message.ts";
import type { GateOption } from "../ports/gate-state.ts";

export type OptionId<Kind extends string, Key = MessageKey> = Key extends `${Kind}.${infer Id}` ? Id : never;

/** An option whose label is the catalogue's `<kind>.<id>`. */
export function option<Kind extends string, const Id extends OptionId<Kind> & string>(
  kind: Kind,
  id: Id,
): GateOption<Id> {
  return { id, label: { key: `${kind}.${id}` } };
}

/** Like `option`, for one that needs the person's own words. */
export function textOption<Kind extends string, const Id extends OptionId<Kind> & string>(
  kind: Kind,
  id: Id,
): GateOption<Id> {
  return { ...option(kind, id), needsText: true };
}
