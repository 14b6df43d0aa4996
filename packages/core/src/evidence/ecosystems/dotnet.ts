import { xmlReader } from "../manifest-fields.ts";
import type { Ecosystem } from "./ecosystem.ts";
import { phrases } from "./ecosystem.ts";

const readProject = xmlReader(
  (path) => /^\/Project\/ItemGroup\/(?:Package|Project)(?:Reference|Version)$/.test(path),
  ["ItemGroup"],
);

export const dotnet: Ecosystem = {
  extensions: ["cs", "fs"],
  tests: ["**/*{Test,Tests}.{cs,fs}"],
  testAssets: ["**/*.{Test,Tests,UnitTests,IntegrationTests,Specs}/**"],
  configuration: ["**/{*.runsettings,xunit.runner.json,directory.build.{props,targets},global.json,nuget.config}"],
  manifests: [
    {
      pattern: "**/{*.csproj,*.fsproj,Directory.Packages.props}",
      read: readProject,
      lockfiles: ["packages.lock.json"],
    },
  ],
  reports: ["**/TestResults"],
  downloads: [".nuget/packages"],
  checks: ({ paths }) => (paths.some((path) => /^[^/]*\.slnx?$/.test(path)) ? ["dotnet test"] : []),
  allowed: phrases("dotnet", "test|build|format --verify-no-changes"),
  codeFlags: [[/^dotnet$/, /^(?:[-/]|--)(?:p|property|t|target|e|environment|test-adapter-path)\b|^@/]],
  noRunner: [/^MSBUILD : error MSB1003/m],
};
