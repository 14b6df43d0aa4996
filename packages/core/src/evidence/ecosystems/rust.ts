import { tomlReader } from "../manifest-fields.ts";
import type { Ecosystem } from "./ecosystem.ts";
import { phrases } from "./ecosystem.ts";

const dependencies = /^(?:workspace\.|target\.(?:[\w-]+|"(?:[^"\\]|\\.)*")\.)?(?:dev-|build-)?dependencies(?:\.|$)/;

export const rust: Ecosystem = {
  extensions: ["rs"],
  tests: ["**/tests/*.rs"],
  testAssets: ["**/{tests,*_test,*_tests}.rs"],
  inlineTests: ["**/*.rs"],
  configuration: [
    "**/build.rs",
    "!**/src/**/build.rs",
    "**/{.cargo/config*,.config/nextest.toml,rust-toolchain*,clippy.toml,.clippy.toml}",
  ],
  manifests: [{ pattern: "**/Cargo.toml", read: tomlReader(dependencies), lockfiles: ["Cargo.lock"] }],
  downloads: [".cargo/registry", ".cargo/git"],
  allowed: phrases("cargo", "test|nextest run|check|build|clippy|fmt --check|fmt --all --check|fmt -- --check"),
  codeFlags: [[/^cargo$/, /^(?:--config\b|--codegen\b|-[vqr]*[CZ])/]],
  pathOf(word, before) {
    if (before[0] !== "cargo") return undefined;
    const name = before.at(-1) === "--test" ? word : /^--test=(.+)/.exec(word)?.[1];
    return name ? `tests/${name}.rs` : null;
  },
  noTests: [/^error: no test target named /m],
  noRunner: [/^error: (?:no such command: |could not find `Cargo\.toml`)/m],
};
