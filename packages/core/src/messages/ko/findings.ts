import { findingIn } from "../layouts/findings.ts";
import { list } from "./words.ts";

export const finding = findingIn(
  {
    "no-criteria": ({ tasks }) =>
      `다음 작업은 언제 끝난 것인지 알 수 없습니다: ${tasks}. 완료 기준이나 명령을 추가하세요. 검사 작업에는 명령이 필요합니다.`,
    "invalid-steps": ({ tasks }) =>
      `다음 작업의 단계 순서가 맞지 않습니다: ${tasks}. 1부터 번호를 매기고 앞선 단계에만 의존하게 하세요.`,
    "no-command": ({ tasks }) =>
      `다음 작업을 검증하는 명령이 없습니다: ${tasks}. 명령으로 확인할 수 있다면 추가하세요.`,
    "no-writes": ({ tasks }) =>
      `다음 작업은 어떤 파일이든 바꿀 수 있어 단독으로 실행됩니다: ${tasks}. 각 작업이 수정할 경로를 적으세요.`,
    "vague-focus": ({ tasks }) =>
      `다음 작업의 중점 경로에 와일드카드가 있습니다: ${tasks}. 읽을 파일이나 폴더를 적으세요.`,
    "large-task": ({ tasks }) =>
      `다음 작업은 바꾸는 경로나 줄이 너무 많습니다: ${tasks}. 따로 테스트할 수 있는 단위로 나누세요.`,
    "duplicate-task": ({ tasks }) =>
      `다음 작업은 제목과 수정 경로가 같습니다: ${tasks}. 합치거나 제목에 차이를 밝히세요.`,
    "too-many-tasks": () => "계획의 작업 수가 한도를 넘습니다. 일부를 합치거나 범위를 좁히세요.",
    "too-deep": ({ tasks }) => `다음 작업은 하위 작업의 하위 작업입니다: ${tasks}. 두 단계까지만 두세요.`,
    "write-collision": ({ tasks, quoted }) =>
      `${tasks} 작업이 모두 ${quoted} 경로를 수정할 수 있으며 순서가 정해져 있지 않습니다. 차례로 실행되며, 순서가 중요하면 의존성을 추가하세요.`,
    "uncovered-requirement": ({ quoted }) =>
      `요구 사항 ${quoted}을(를) 다루는 작업이 없습니다. 작업을 추가하거나 기존 작업을 넓히세요.`,
    "not-assessed": () =>
      "검토자를 실행하지 못해 코드로 판단할 수 있는 항목만 평가했습니다. 호스트가 준비되면 계획을 다시 검증하세요.",
  },
  list,
);
