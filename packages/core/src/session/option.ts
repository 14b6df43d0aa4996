import type { MessageKey } from "../messages/message.ts";
import type { GateOption } from "../ports/gate-state.ts";

type IdsOf<Kind extends string, Key = MessageKey> = Key extends `${Kind}.${infer Id}` ? Id : never;

/** An option whose label is the catalogue's `<kind>.<id>`. */
export function option<Kind extends string, const Id extends IdsOf<Kind> & string>(kind: Kind, id: Id): GateOption<Id> {
  return { id, label: { key: `${kind}.${id}` } };
}
