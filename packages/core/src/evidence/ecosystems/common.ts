import type { Ecosystem } from "./ecosystem.ts";
import { phrases } from "./ecosystem.ts";

/** What belongs to no one language. */
export const common: Ecosystem = {
  testAssets: [
    "**/{test,tests,Tests,__tests__,e2e,cypress,fixtures,__fixtures__,testdata,mocks,__mocks__,__snapshots__}/**",
    "**/*{.snap,.snap.new,.snapshot,.golden,.ambr,-snapshots/**}",
  ],
  configuration: [
    "**/{makefile,gnumakefile,*.mk,justfile,.justfile,taskfile.yml,taskfile.yaml}",
    "**/{test,run-tests,run_tests,runtests}.sh",
    "{,scripts/,script/,tools/,ci/}{{run-tests,run_tests,runtests}.*,{check,verify}.sh}",
    "**/.env.test*",
    "{.github/{workflows,actions},.circleci,.buildkite,.woodpecker*,.gitlab-ci.yml,.gitlab/ci,.travis.yml,.drone.yml}",
    "{jenkinsfile,azure-pipelines.yml,bitbucket-pipelines.yml,appveyor.yml,.appveyor.yml,.ci}",
    // It can hide a file's changes from the diff that the audit reads.
    "**/.gitattributes",
  ],
  caches: [".DS_Store"],
  reports: ["**/{*.log,nohup.out,lcov.info,{clover,coverage,junit}.xml}", "{coverage,test-results}"],
  downloads: [".cache", "Library/Caches", "$XDG_CACHE_HOME"],
  installInputs: ["**/{*.patch,*.lock,.gitmodules}"],
  allowed: phrases("make|cd *|git diff --check|grep|test -f|test -d|test -e|test -s"),
  codeFlags: [
    [/./, /^(?:[^=]*=)?\s*(?:data|https?|file|npm|jsr):/i],
    [/^make$/, /^(?:--ev|-\w*E|[^-].*=)/],
  ],
  knownWords: [
    [/^make$/, /^(?:all|build|check|lint|typecheck|tests?|test[-_]\w+|-s|-j\d*|-C=.*)$/],
    [/^git$/, /^(?:diff|--check)$/],
    [/^test$/, /^(?:[^-]|-[fdes]$)/],
    [/^cd$/, /^(?!-)[^*?[{]+$/],
  ],
  noVariable: [
    /\b([A-Z][A-Z\d]*_[A-Z\d_]+)['"`]?:? (?:(?:env(?:ironment)? )?var(?:iable)? )?(?:is |was )?(?:not set|unset|required|missing|must be set|parameter (?:null or )?not set|unbound variable)/,
    /(?:[Mm]issing|[Uu]ndefined|[Uu]nset) (?:required )?env(?:ironment)?(?: var(?:iable)?s?)?:? ['"`]?([A-Z][A-Z\d_]+)/,
    /[Ee]nv(?:ironment)? var(?:iable)? (?:not (?:found|set): ['"`]?([A-Z][A-Z\d_]+)|['"`]?([A-Z][A-Z\d_]+)['"`]? (?:is )?(?:not|missing|required|must))/,
  ],
  noRunner: [/^make(?:\[\d+\])?: \*\*\* (?:No rule to make target [`'][\w-]+'\.|No targets specified|.* Error 127$)/m],
};
