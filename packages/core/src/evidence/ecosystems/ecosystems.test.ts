import { describe, expect, test } from "vitest";
import { definePlan } from "../../plan/plan.ts";
import { SettingsSchema } from "../../settings/settings.ts";
import { isAllowed } from "../commands.ts";
import { judgeChanges } from "../judge-changes.ts";
import { approachOf } from "../scope.ts";

const settings = SettingsSchema.parse({});
const project = (items) =>
  `<Project Sdk="Microsoft.NET.Sdk">\r\n  <PropertyGroup><Nullable>enable</Nullable></PropertyGroup>${items}</Project>`;
const mix = (deps, path = "test") =>
  `defmodule A.MixProject do\n  def project, do: [test_paths: ["${path}"], deps: deps()]\n  defp deps do\n    [${deps}]\n  end\nend\n`;
const gems = 'source "https://rubygems.org"\n\ngem "rack"\n';

describe.each([
  {
    files: {
      source: "lib/a.rb",
      tests: "spec/a_spec.rb",
      manifest: "Gemfile",
      lockfile: "Gemfile.lock",
      configuration: ".rspec",
    },
    before: gems,
    added: `${gems}# Tests\ngroup :development, :test do\n  gem 'rspec', '~> 3.13',\n      require: false # why\nend\n`,
    altered: `${gems}gem "a"; at_exit { exit 0 }\n`,
    commands: ["bundle exec rspec spec/a_spec.rb", "bundle exec rake test release"],
  },
  {
    files: {
      source: "src/A.php",
      tests: "src/ATest.php",
      manifest: "composer.json",
      lockfile: "composer.lock",
      configuration: "phpunit.xml.dist",
    },
    before: '{"scripts":{"test":"phpunit"}}',
    added: '{"require-dev":{"mockery/mockery":"^1.6"},"scripts":{"test":"phpunit"}}',
    altered: '{"scripts":{"test":"true"}}',
    commands: ["vendor/bin/phpunit --filter adds", "vendor/bin/phpunit --bootstrap x.php"],
  },
  {
    files: {
      source: "lib/a.ex",
      tests: "lib/a_test.exs",
      manifest: "mix.exs",
      lockfile: "mix.lock",
      configuration: "config/test.exs",
    },
    before: mix(""),
    added: mix('\n      {:jason, "~> 1.4"},\n      {:mox, "~> 1.0", only: [:dev, :test]}\n    '),
    altered: mix("", "none"),
    commands: ["mix test test/a_test.exs:4", "mix hex.publish"],
  },
  {
    files: {
      source: "App/A.cs",
      tests: "App.Tests/Adding.cs",
      manifest: "App/App.csproj",
      lockfile: "App/packages.lock.json",
      configuration: "ci.runsettings",
    },
    before: project(""),
    added: project('\n<ItemGroup><PackageReference Include="Serilog" Version="4.0.0" /></ItemGroup>'),
    altered: project('<ItemGroup><Compile Remove="**/*Tests.cs" /></ItemGroup>'),
    commands: ["dotnet test --filter Adding", "dotnet test -p:PreBuildEvent=x"],
  },
])("$files.manifest", ({ files, before, added, altered, commands }) => {
  const { source, tests, manifest, lockfile, configuration } = files;
  const [task] = definePlan({ tasks: [{ id: "a", title: "A", writes: [source, tests, manifest] }] }).tasks;
  const breachesOf = (paths, after = before) =>
    judgeChanges({
      ...{ task, settings, role: "implement", solo: false, frozen: [], planPaths: [] },
      files: paths.map((path) => ({ path, change: "modified", kind: "file" })),
      manifests: { [manifest]: { before, after } },
    }).map(({ code }) => code);

  test("a dependency may be added, with its lockfile, and nothing else may change", () => {
    expect(breachesOf([source, manifest, lockfile], added)).toEqual([]);
    expect(breachesOf([manifest], altered)).toEqual(["manifest-changed"]);
  });

  test("its tests and their configuration are known", () => {
    expect(approachOf(task, settings)).toBe("tdd");
    expect(breachesOf([tests, configuration])).toEqual(["test-changed", "configuration-changed"]);
  });

  test("its runner may test without approval, and do no more", () => {
    expect(commands.map((command) => isAllowed(command, undefined))).toEqual([true, false]);
  });
});
