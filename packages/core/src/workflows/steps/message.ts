import type { Message } from "../../messages/message.ts";

/** One of this workflow's translated messages. A workflow with no translations gives plain text instead. */
export function message(key: `step${string}`, args?: object): Message {
  return args ? { key, args } : { key };
}
