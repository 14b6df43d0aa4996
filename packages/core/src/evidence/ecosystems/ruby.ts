import { scriptReader } from "../manifest-fields.ts";
import type { Ecosystem } from "./ecosystem.ts";
import { installByLockfile, phrases } from "./ecosystem.ts";

/** A quoted string that runs no code, a symbol, a keyword or punctuation. */
const plain = String.raw`(?:'[^'\n]*'|"[^"#\n]*"|%[iw]\[[\w ]*\]|:\w+\b|\w+:|true|false|=>|,\s*\n|[ \t,()[\]])`;
const statement = (start: string) => new RegExp(String.raw`^[ \t]*(?:${start})${plain}*(?:do)?[ \t]*(?:#.*)?$`, "gm");

export const ruby: Ecosystem = {
  extensions: ["rb"],
  tests: ["**/*{_spec,_test}.rb", "**/test/**/test_*.rb", "!**/test_helper.rb"],
  testAssets: ["**/spec/**/*.rb", "**/features/{**/*.feature,step_definitions,support}"],
  configuration: ["**/{rakefile,.rspec,.simplecov,.rubocop.yml,.bundle/config}"],
  manifests: [
    { pattern: "**/Gemfile", read: scriptReader(statement("gem|group|end")), lockfiles: ["Gemfile.lock"] },
    {
      pattern: "**/*.gemspec",
      read: scriptReader(statement(String.raw`\w+\.add_(?:development_|runtime_)?dependency`)),
      lockfiles: ["Gemfile.lock"],
    },
  ],
  searchPaths: ["RUBYLIB"],
  downloads: [".bundle/cache", ".gem"],
  install: installByLockfile({ "Gemfile.lock": "bundle check || bundle install" }),
  installInputs: ["**/.ruby-version"],
  checks({ paths, text }) {
    if (!paths.includes("Gemfile")) return [];
    if (paths.some((path) => path.endsWith("_spec.rb"))) return ["bundle exec rspec"];
    return /TestTask|load_tasks/.test(text("Rakefile")) ? ["bundle exec rake test"] : [];
  },
  allowed: phrases("|bundle exec", "rspec|rake test|rake spec|rails test|rubocop"),
  codeFlags: [[/^(?:rspec|rubocop|rails)$/, /^(?:-[rIO]|--(?:require|options|plugin))/]],
  knownWords: [
    [/^(?:rake|bundle)$/, /^(?:exec|rspec|rake|rails|rubocop|test|spec|[\w./-]+[/.][\w./:-]*|--fail-fast)$/],
  ],
  takesPaths: ["rspec"],
  noRunner: [/^(?:bundler: command not found: |Could not locate Gemfile|Don't know how to build task )/m],
};
