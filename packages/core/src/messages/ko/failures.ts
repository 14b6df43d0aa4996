import { bullets, markdownCode } from "../../base/markdown.ts";
import type { Catalogue } from "../message.ts";
import { list } from "./words.ts";

const faults = {
  "out-of-scope": "작업이 수정할 수 있는 범위 밖입니다",
  "test-changed": "이 워커가 바꿀 수 없는 테스트입니다",
  "source-changed": "소스 파일인데 이 워커는 테스트만 바꿀 수 있습니다",
  "configuration-changed": "작업이 선언하지 않은 설정입니다",
  "manifest-changed": "작업이 선언하지 않은 의존성 또는 매니페스트 변경입니다",
  "plan-changed": "어떤 워커도 바꿀 수 없는 계획 또는 설정입니다",
  "link-escapes": "반영할 수 없는 링크 또는 서브모듈 변경입니다",
  "audit-edited": "감사는 읽기만 할 수 있습니다",
};

export const failures: Partial<Catalogue> = {
  breach: ({ role, breaches, found, more }) => {
    const items = found?.map(({ path, code }) => `${path}: ${faults[code]}.`) ?? breaches;
    return `${role} 워커의 변경이 거부되었습니다.\n${bullets(more > 0 ? [...items, `외 ${more}개`] : items)}`;
  },
  "worker-failed": ({ role, error }) => `${role} 워커가 실패했습니다: ${error}`,
  "worker-blocked": ({ summary }) => `워커가 포기했습니다: ${summary}`,
  "wrong-test": ({ wrongTest }) => `구현 워커가 테스트가 잘못되었다고 합니다: ${wrongTest}`,
  "scope-refused": ({ paths }) => `사람이 다음 경로의 수정을 거부했습니다: ${list(paths)}.`,
  "no-new-test": () => "테스트 워커가 테스트를 추가하거나 바꾸지 않았습니다.",
  "never-failed": () => "구현 없이도 테스트가 통과하므로, 작업이 추가하는 것을 검증하지 못합니다.",
  "audit-insufficient": ({ summary }) => `감사 결과 작업이 불충분합니다: ${summary}`,
  "reviewer-objected": ({ role, summary }) => `${role} 리뷰어가 작업이 불충분하다고 판단했습니다: ${summary}`,
  "merge-conflict": ({ paths }) => `작업 결과가 브랜치의 새 커밋과 충돌합니다: ${list(paths)}.`,
  "hook-refused": ({ output }) => `프로젝트의 pre-commit 훅이 작업 결과를 거부했습니다.\n${output}`.trim(),
  "hook-rewrote": ({ paths }) =>
    `프로젝트의 pre-commit 훅이 ${list(paths)} 파일을 고쳤으며, 그 뒤에도 통과해야 합니다.`,
  "failed-before": () =>
    "이 명령은 작업 결과가 없어도 실패합니다. 이를 통과시키는 작업이 아니라면 먼저 고치거나 작업의 `verify`를 바꾸세요.",
  "tool-missing": () =>
    "이 명령에 필요한 것이 없습니다. 이를 추가하는 작업이 아니라면 직접 설치하거나 `setup`에 추가하거나 작업의 `verify`를 바꾸세요.",
  "tests-failed": ({ command, tests, merged }) =>
    `${merged ? "새 커밋과 병합한 뒤 " : ""}${markdownCode(command)}에서 테스트가 실패합니다.\n${bullets(tests)}`,
  "check-broken": () => "프로젝트 검사 중 하나이며, 이 작업 전에는 이렇게 실패하지 않았습니다.",
  "no-test-ran": ({ command }) =>
    `${markdownCode(command)} 명령이 끝까지 실행한 테스트가 없습니다. 건너뛴 테스트, 테스트 없는 파일, 일치하는 것이 없는 필터, 조기 종료는 증거가 되지 않습니다.`,
  "no-test-before": () =>
    "작업 전에도 실행한 테스트가 없었고, 이 작업은 테스트를 추가할 수 없습니다. 작업의 `verify`를 바꾸세요.",
  "tests-vanished": ({ command, tests }) =>
    `다음 테스트는 구현 전에는 실행되었지만 이제 ${markdownCode(command)}에서 실행되지 않습니다.\n${bullets(tests)}`,
  "test-files-idle": ({ paths }) =>
    `${list(paths)}에서 실행되어 통과한 테스트가 없습니다. 테스트 파일마다 명령이 실행하는 이름 있는 테스트가 필요합니다.`,
  "tests-removed": ({ tests }) => `다음 테스트는 전에는 실행되었지만 이제 없어졌거나 건너뜁니다.\n${bullets(tests)}`,
  "nothing-changed": () => "바뀐 파일이 없고, 사람이 작업이 끝나지 않았다고 답했습니다.",
  repair: () => "이 작업은 반영되었지만 프로젝트에 아래 문제를 남겨 수리가 필요합니다.",
  "command-failed": ({ command, outcome, exitCode, tail, merged }) => {
    const ended = {
      passed: "통과했습니다",
      failed:
        exitCode === 0
          ? "필요한 내용을 출력하지 않았습니다"
          : exitCode === null
            ? "시그널로 끝났습니다"
            : `종료 코드 ${exitCode}(으)로 끝났습니다`,
      "not-found": "발견되지 않았습니다",
      "timed-out": "timeouts.command보다 오래 걸렸습니다",
      "setup-failed": "체크아웃을 준비하지 못했습니다",
    }[outcome];
    return `${merged ? "새 커밋과 병합한 뒤 " : ""}${markdownCode(command)} 명령이 ${ended}.\n${tail.trim()}`.trim();
  },
};
