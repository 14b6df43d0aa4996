import { scriptReader } from "../manifest-fields.ts";
import type { Ecosystem } from "./ecosystem.ts";
import { installByLockfile, phrases } from "./ecosystem.ts";

/** Such as `{:jason, "~> 1.4", only: [:dev, :test]}`. */
const dependency = /,?\s*\{:\w+,(?:"[^"#\n]*"|:\w+\b|\w+:|true|false|[\s,[\]])*\},?\s*/g;

export const elixir: Ecosystem = {
  extensions: ["ex", "exs"],
  tests: ["**/*_test.exs"],
  configuration: ["**/{config/test.exs,test/test_helper.exs,.credo.exs}"],
  manifests: [{ pattern: "**/mix.exs", read: scriptReader(dependency), lockfiles: ["mix.lock"] }],
  downloads: [".hex", ".mix"],
  install: installByLockfile({ "mix.lock": "mix deps.get" }),
  checks: ({ paths }) => (paths.includes("mix.exs") ? ["mix test"] : []),
  allowed: phrases("mix", "test|compile|credo|format --check-formatted"),
  noTests: [/^(?:There are no tests to run|Paths given to "mix test" did not match)/m],
  noRunner: [/^\*\* \(Mix\) (?:The task ".*" could not be found|Could not find a Mix\.Project)/m],
};
