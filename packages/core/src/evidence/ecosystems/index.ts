import { common } from "./common.ts";
import { dotnet } from "./dotnet.ts";
import type { Ecosystem } from "./ecosystem.ts";
import { elixir } from "./elixir.ts";
import { go } from "./go.ts";
import { java } from "./java.ts";
import { node } from "./node.ts";
import { php } from "./php.ts";
import { python } from "./python.ts";
import { ruby } from "./ruby.ts";
import { rust } from "./rust.ts";

export const ecosystems: Ecosystem[] = [common, node, python, go, rust, java, ruby, php, elixir, dotnet];

type ListField = {
  [Field in keyof Ecosystem]-?: NonNullable<Ecosystem[Field]> extends unknown[] ? Field : never;
}[keyof Ecosystem];

/** What all ecosystems list under one field, in order. */
export function gathered<Field extends ListField>(field: Field): NonNullable<Ecosystem[Field]> {
  return ecosystems.flatMap((ecosystem): unknown[] => ecosystem[field] ?? []) as NonNullable<Ecosystem[Field]>;
}
