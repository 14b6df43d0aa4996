import type { ManifestFields } from "../manifest-fields.ts";
import { linesAsFields } from "../manifest-fields.ts";
import type { Ecosystem } from "./ecosystem.ts";
import { phrases } from "./ecosystem.ts";
import { goResults } from "./go-results.ts";

/** `go get` also raises `go` and `toolchain`. `replace` can put any folder in place of any module. */
function readGoMod(text: string): ManifestFields {
  const directives: string[] = [];
  let block: string | undefined;
  for (const line of text.split("\n")) {
    const words = line.replace(/\/\/.*/s, "").match(/[()]|[^\s()]+/g) ?? [];
    if (words.length === 2 && words[1] === "(") block = words[0];
    else if (words.join() === ")") block = undefined;
    else if (words.length > 0) directives.push((block ? [block, ...words] : words).join(" "));
  }
  if (block) throw new SyntaxError(`The ${block} block is not closed.`);
  return linesAsFields(directives.filter((directive) => !/^(?:require|exclude|go|toolchain) /.test(directive)));
}

export const go: Ecosystem = {
  extensions: ["go"],
  tests: ["**/*_test.go"],
  testAssets: ["**/{mock_*,*_mock}.go"],
  configuration: ["**/{go.work,.golangci.*,vendor/github.com/stretchr/testify}"],
  manifests: [{ pattern: "**/go.mod", read: readGoMod, lockfiles: ["go.sum", "go.work.sum"] }],
  reports: ["**/{cover,coverage}.out"],
  downloads: ["go/pkg", "$GOMODCACHE", "$GOCACHE"],
  checks: ({ paths }) => (paths.includes("go.mod") ? ["go test ./..."] : []),
  allowed: phrases("go test|go vet|go build|golangci-lint run"),
  codeFlags: [[/^go$/, /^--?(?:exec|toolexec|vettool|overlay|compiler|\w+flags)\b/]],
  noTests: [/^(?:no packages to test|no Go files in |(?:# .*\n)?stat .*: directory not found)/m],
  noRunner: [/^(?:go: (?:go\.mod file not found|cannot find main module)|pattern .* does not contain main module)/m],
  results: goResults,
};
