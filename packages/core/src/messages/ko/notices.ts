import { bullets, markdownCode, markdownText } from "../../base/markdown.ts";
import type { Catalogue } from "../message.ts";
import { complexities, list } from "./words.ts";

const trends = {
  converging: "오류가 줄고 있습니다.",
  stalled: "경고: 오류 수가 이전과 같아 검토가 정체되었습니다.",
  oscillating: "경고: 오류가 줄었다가 다시 늘었습니다.",
  diverging: "경고: 오류가 늘고 있습니다.",
};

export const notices: Partial<Catalogue> = {
  "landing-base": ({ base, current }) => `체크아웃된 ${current} 브랜치가 아니라 ${base} 브랜치에서 시작합니다.`,
  "strategy-unclear": ({ problem }) => `답변대로 진행할 수 없으니 다시 선택해 주세요. ${problem}`.trim(),
  landing: ({ git, branch, worktree }) =>
    git
      ? `완료된 작업은 ${branch ? `${branch} 브랜치` : "분리된 HEAD"}에 반영됩니다${worktree ? ` (위치: ${worktree})` : ""}.`
      : "git 저장소가 아니므로 완료된 작업은 이 폴더에 반영됩니다.",
  verified: ({ verdict, findings, unassessed = [], path }) =>
    `판정: ${verdict}, 발견 사항 ${findings}건.${unassessed.length > 0 ? ` 검토자가 평가하지 않은 항목: ${unassessed.join(", ")}.` : ""}${path ? ` ${path} 파일을 참고하세요.` : ""}`,
  finished: ({ branch, base, verified, kept, isEmpty }) =>
    (isEmpty
      ? `${branch} 브랜치에 병합할 것이 없어 ${base} 브랜치는 그대로입니다.`
      : `${branch} 브랜치를 ${base}에 병합했습니다.${verified ? " 명령도 다시 통과했습니다." : ""}`) +
    (kept ? ` 삭제하지는 못했습니다: ${kept}` : ""),
  "documents-failed": ({ error, folder }) => `${folder}의 문서를 쓰지 못했습니다: ${error}`,
  "ask-failed": ({ error }) => `질문은 열린 채로 남습니다: ${error}`,
  "design-context-unreadable": ({ path }) => `${path} 파일은 JSON 객체가 아니어서 그대로 두고 사용하지 않았습니다.`,
  "replan-unknown-task": ({ task }) =>
    `계획에 ${JSON.stringify(task)} 작업이 없어 다시 계획하지 않았습니다. 계획의 작업을 지정하거나 생략하세요.`,
  "task-file-edited": ({ path }) => `${path} 파일이 직접 수정되었습니다. 그대로 두며 다음 실행에서 받아들입니다.`,
  "task-status-edited": ({ task, status }) =>
    `작업 파일의 상태는 효과가 없어 ${task} 작업은 여전히 ${status}입니다. "task set"을 사용하세요.`,
  "task-field-unread": ({ task, field, meant }) =>
    `${task} 파일의 ${JSON.stringify(field)} 필드는 meta에 보관될 뿐 효과가 없습니다. "${meant}" 필드를 뜻했나요?`,
  archived: ({ folder }) => (folder ? `${folder}에 보관했습니다.` : "보관했습니다. 옮길 폴더는 없었습니다."),
  "plan-edited": ({ path }) => `${path} 파일이 바뀌어 그 계획이 이전 계획을 대체하며, 승인이 필요합니다.`,
  "status-edited": ({ path }) => `${path}에서 상태를 수정해도 세션은 바뀌지 않습니다. "task set"을 사용하세요.`,
  "document-edited": ({ path }) =>
    `${path} 파일이 직접 수정되었습니다. 파일은 그대로 두며, 세션은 그 내용을 따르지 않습니다.`,
  "conflicts-skipped": ({ risk }) => `충돌 위험이 ${risk} 수준이어서 충돌을 분석하지 않았습니다.`,
  "conflicts-failed": () => "충돌 분석에 실패하여 분석 없이 계획을 세웁니다.",
  "tasks-grouped": ({ before, after }) => `컨텍스트가 같은 작업을 합쳐 ${before}개가 ${after}개가 되었습니다.`,
  "proposals-due": () => "이 계획을 실행하면 플래너가 빠진 명령과 경로를 먼저 제안한 뒤 승인을 요청합니다.",
  "proposals-failed": () => "유효한 명령이나 경로가 제안되지 않아 계획을 적힌 그대로 실행합니다.",
  "carried-over": ({ session, tasks }) =>
    `${session} 세션에서 이미 완료한 작업: ${list(tasks)}. 다시 하려면 pending으로 설정하세요.`,
  "replan-dropped": ({ error }) => `재계획을 중단했으며 계획은 그대로입니다. ${error}`,
  "strategy-fixed": ({ strategy }) => `이 세션은 ${strategy} 전략으로 작업을 시작했으므로 그대로 유지합니다.`,
  "progress-missed": ({ path, tasks }) => `${path} 파일이 바뀌어 다음 작업을 표시하지 못했습니다: ${list(tasks)}.`,
  "progress-failed": ({ path, error }) => `${path}에 진행 상황을 기록하지 못했습니다: ${error}`,
  replanned: ({ changes }) => `계획이 바뀌었습니다.\n${bullets(changes)}`,
  "replan-empty": ({ reason, scope }) =>
    `플래너가 ${scope === "comprehensive" ? "" : `${scope} 범위(--scope로 변경 가능)에서는 `}변경을 제안하지 않았습니다: ${reason}`,
  "step-blocked": ({ id, action }) =>
    `${id}단계를 계획대로 진행할 수 없어 다음 단계를 시작하지 않습니다: ${markdownText(action)}`,
  "design-context-used": ({ folder }) => `${folder}의 컨텍스트를 사용하므로 탐색하지 않습니다.`,
  "design-complexity": ({ complexity }) => `목표의 복잡도: ${complexities[complexity]}.`,
  "design-written": ({ path }) => `설계는 ${path}에 있습니다.`,
  "design-review-passed": ({ review }) => `설계가 ${review}차 검토를 통과했습니다.`,
  "design-review-failed": ({ review, budget, errors, trend }) =>
    `${review}차 검토(최대 ${budget}회)에서 오류 ${errors}건을 찾았습니다.${trend ? ` ${trends[trend]}` : ""}`,
  "design-review-waived": ({ reviews, path }) =>
    `설계가 ${reviews}회의 검토를 통과하지 못해 검토를 면제합니다. 미해결 문제는 ${path}에 있으며 워커에게 전달됩니다.`,
  "plan-reason": ({ reason }) =>
    ({
      "reads-only": "아무것도 바꾸지 않으므로 계획이 필요 없습니다.",
      typo: "요청하신 한 줄 이내의 오타 수정에는 계획이 필요 없습니다.",
      "changes-files": "파일을 바꾸므로 승인된 계획이 필요합니다.",
      "changes-state": "이 명령은 무언가를 바꿀 수 있으므로 승인된 계획이 필요합니다.",
      design: "설계 결정이므로 승인된 계획이 필요합니다.",
      document: "문서를 생성하므로 승인된 계획이 필요합니다.",
      delegates: "다른 에이전트에 일을 넘기므로 승인된 계획이 필요합니다.",
      "several-steps": "여러 단계를 거치므로 승인된 계획이 필요합니다.",
      doubt: "아무것도 바꾸지 않는지 확실하지 않으므로 승인된 계획이 필요합니다.",
    })[reason],
  "plan-not-skipped": () =>
    "짧은 계획은 금방 읽을 수 있고 일을 시작하기 전에 오해를 잡아 주므로, 계획을 먼저 세웁니다.",
  "context-advisory": () =>
    "이 대화가 컨텍스트를 많이 쓰고 있을 수 있습니다. 대화를 압축하거나 새 세션을 시작해 보세요.",
  "other-setup": () =>
    "plangate.yaml의 `setup`으로 다른 명령을 고를 수 있습니다. `setup: []`이면 아무것도 설치하지 않으며, Python은 사용자 환경의 패키지를 사용합니다.",
  "lacks-tool": () => "없는 프로그램을 설치하거나, 설치 명령을 `setup`에 추가하세요.",
  "lacks-file": ({ name }) =>
    `${markdownCode(name)} 파일은 폴더에만 있고 git에는 없어 체크아웃에 없습니다. plangate.yaml의 \`copy\`나 .worktreeinclude에 적거나 커밋하세요.`,
  "lacks-variable": ({ name }) =>
    `plangate를 시작하는 곳에서 ${markdownCode(name)} 변수를 설정하거나, 이를 설정하는 파일을 \`copy\`에 적으세요. 작업이 이 변수를 필요 없게 만든다면 그 작업의 설명에 이름을 적으세요.`,
  "lacks-isolation": ({ name }) =>
    `${markdownCode(name)}은(는) 사용자 폴더의 코드를 실행하거나 사용자의 환경을 바꿀 수 있습니다. plangate를 시작하기 전에 그 환경을 활성화하고, \`python -m pytest\`처럼 프로그램 이름만 적으세요. 그러면 각 체크아웃이 사용자의 패키지가 보이는 자체 환경을 갖습니다.`,
  "lacks-service": ({ name }) =>
    `서비스가 응답하지 않습니다${name && ` (${name})`}. 직접 시작하거나 \`setup\`에서 \`docker compose up -d\` 같은 명령으로 시작하세요. 작업이 이를 제공한다면 그 작업의 설명에 적으세요.`,
  "known-failures": ({ command, tests }) =>
    `${markdownCode(command)}은(는) 작업 전부터 실패하므로 어떤 작업의 책임도 아닙니다.\n${bullets(tests)}`.trim(),
  unmet: ({ task }) => `계획이 약속한 명령이 통과하지 않아 작업 ${task}이(가) 수리를 시도합니다.`,
  "hook-changed": ({ task, paths }) =>
    `작업 ${task}이(가) 반영될 때, 감사 이후에 pre-commit 훅이 ${list(paths)} 파일을 고쳤습니다.`,
  "end-checks-passed": ({ commands }) =>
    `마지막에 실행한 검사에서 새로운 실패가 없었습니다: ${list(commands.map(markdownCode))}.`,
  repairing: ({ task }) => `작업 ${task}이(가) 동작하던 것을 망가뜨려 수리를 시도합니다.`,
  proof: ({ proved, others, failing, removed, commands }) =>
    [
      proved > 0 && `새 테스트 ${proved}개가 실패한 뒤 통과`,
      others > 0 && `테스트 ${others}개 통과`,
      proved + others + failing === 0 && `명령 ${commands}개 통과 (종료 코드만 확인)`,
      failing > 0 && `${failing}개 실패`,
      removed > 0 && `${removed}개 제거`,
    ]
      .filter(Boolean)
      .join("; "),
  "host-wait": ({ text, time, left }) => `${text}\n${left} 뒤(${time} UTC)에 실행이 자동으로 이어집니다.`,
  "wait-too-long": ({ time, limit }) =>
    `다음 시도는 ${time} UTC이지만, 실행은 호스트를 최대 ${limit}(timeouts.wait)까지만 기다립니다. 그때 세션을 다시 실행하세요. 지금까지의 작업은 보존됩니다.`,
  "host-fallback": ({ text, role, host, time }) => `${text}\n${time} UTC까지 ${role} 워커는 ${host}에서 실행됩니다.`,
  undone: ({ tasks }) => `되돌리고 건너뛴 작업: ${list(tasks)}.`,
  "undo-kept": ({ task }) => `${task}을(를) 유지합니다.`,
  "undo-nothing": ({ task }) => `${task}의 결과물이 브랜치에 없어 되돌린 것이 없습니다.`,
  "undo-conflict": ({ task, paths }) =>
    `이후 커밋이 ${list(paths)}의 같은 줄을 바꿔 ${task}을(를) 되돌릴 수 없습니다. 아무것도 바뀌지 않았습니다. 이후 작업을 먼저 되돌리거나 tell로 무엇을 뺄지 알려 주세요.`,
  "replan-after-workers": () =>
    "실행 중인 작업이 일을 마치면 재계획을 시작합니다. 그동안 어떤 작업도 시작되거나 병합되지 않습니다.",
  "unmerged-work": ({ session, branch }) =>
    `세션 ${session}의 작업이 ${branch}에 있지만 체크아웃에는 없어 이 계획은 그것을 보지 못합니다. 이어서 작업하려면 그 세션을 finish 또는 replan 하세요.`,
  "design-waived-finding": ({ issues }) =>
    `설계 검토가 면제되었습니다${issues > 0 ? ` (미해결 문제 ${issues}개)` : ""}.`,
};
