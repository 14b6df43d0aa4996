import { tomlReader } from "../manifest-fields.ts";
import type { Ecosystem } from "./ecosystem.ts";
import { phrases } from "./ecosystem.ts";
import { rustBuilds } from "./rust-builds.ts";
import { rustResults } from "./rust-results.ts";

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
  builds: rustBuilds,
  downloads: [".cargo/registry", ".cargo/git"],
  checks({ text }) {
    const manifest = text("Cargo.toml");
    // A known failure in one test binary must not keep the others from running.
    return manifest ? [`cargo test${/^\[workspace\]/m.test(manifest) ? " --workspace" : ""} --no-fail-fast`] : [];
  },
  allowed: phrases("cargo", "test|nextest run|check|build|clippy|fmt --check|fmt --all --check|fmt -- --check"),
  codeFlags: [[/^cargo$/, /^(?:--config\b|--codegen\b|-[vqr]*[CZ])/]],
  pathOf(word, before) {
    if (before[0] !== "cargo") return undefined;
    const name = before.at(-1) === "--test" ? word : /^--test=(.+)/.exec(word)?.[1];
    return name ? `tests/${name}.rs` : null;
  },
  noTests: [/^error: no test target named /m],
  noRunner: [/^error: (?:no such command: |rustup could not choose|could not find `Cargo\.toml`)/m],
  results: rustResults,
};
