import { digest } from "../base/digest.ts";
import type { Change } from "../kernel/records.ts";
import type { Text } from "../messages/message.ts";

/** Tells the person something that needs no answer. The same notice is given once in a run. */
export function notify(text: Text): Change {
  return (draft) => {
    const id = digest(text).slice(0, 16);
    const run = draft.get("run")?.number ?? 0;
    if (draft.get("notice", id)?.run !== run) draft.put("notice", { text, run }, id);
  };
}
