import { bullets, markdownCode } from "../../base/markdown.ts";
import type { Catalogue } from "../message.ts";
import { list } from "./words.ts";

const faults = {
  "out-of-scope": "不在任务允许修改的范围内",
  "test-changed": "是该代理不能修改的测试",
  "source-changed": "是源码，而该代理只能修改测试",
  "configuration-changed": "是任务未声明的配置",
  "manifest-changed": "是任务未声明的依赖或清单更改",
  "plan-changed": "是计划或设置，任何代理都不能修改",
  "link-escapes": "是无法合入的链接或子模块更改",
  "audit-edited": "被修改了，而审计只能阅读",
};

export const failures: Partial<Catalogue> = {
  breach: ({ role, breaches, found, more }) => {
    const items = found?.map(({ path, code }) => `${path}：${faults[code]}。`) ?? breaches;
    return `代理 ${role} 的更改被拒绝。\n${bullets(more > 0 ? [...items, `另有 ${more} 项`] : items)}`;
  },
  "worker-failed": ({ role, error }) => `${role} 代理失败：${error}`,
  "worker-blocked": ({ summary }) => `代理放弃了：${summary}`,
  "wrong-test": ({ wrongTest }) => `实现者认为某个测试有误：${wrongTest}`,
  "scope-refused": ({ paths }) => `有人拒绝让该任务修改 ${list(paths)}。`,
  "no-new-test": () => "测试代理没有添加或修改任何测试。",
  "never-failed": () => "这些测试在没有实现时就能通过，因此没有测到任务新增的内容。",
  "audit-insufficient": ({ summary }) => `审计认为成果不合格：${summary}`,
  "reviewer-objected": ({ role, summary }) => `评审者 ${role} 认为成果不合格：${summary}`,
  "merge-conflict": ({ paths }) => `成果与分支上较新的提交冲突：${list(paths)}。`,
  "hook-refused": ({ output }) => `项目的 pre-commit 钩子拒绝了成果。\n${output}`.trim(),
  "hook-rewrote": ({ paths }) => `项目的 pre-commit 钩子改写了 ${list(paths)}，改写后成果仍须通过。`,
  "failed-before": () =>
    "没有该任务的成果时，此命令也会失败。除非任务就是让它通过，否则请先修复它，或修改任务的 `verify`。",
  "tool-missing": () =>
    "缺少此命令所需的东西。除非任务就是添加它，否则请安装它、将其加入 `setup`，或修改任务的 `verify`。",
  "tests-failed": ({ command, tests, merged }) =>
    `${markdownCode(command)} 下有测试失败${merged ? "（与较新的提交合并后）" : ""}。\n${bullets(tests)}`,
  "check-broken": () => "这是项目的一项检查，在该任务之前它并未这样失败。",
  "no-test-ran": ({ command }) =>
    `${markdownCode(command)} 没有完整运行任何测试。跳过的测试、没有测试的文件、无匹配的过滤条件和提前退出都不能证明什么。`,
  "no-test-before": () => "在该任务之前它也没有运行任何测试，而任务不能添加测试。请修改任务的 `verify`。",
  "tests-vanished": ({ command, tests }) =>
    `这些测试在实现之前会运行，现在 ${markdownCode(command)} 不再运行它们。\n${bullets(tests)}`,
  "test-files-idle": ({ paths }) =>
    `${list(paths)} 中没有测试运行并通过。每个测试文件都需要一个会被命令运行的具名测试。`,
  "tests-removed": ({ tests }) => `这些测试以前会运行，现在已消失或被跳过。\n${bullets(tests)}`,
  "nothing-changed": () => "没有文件被修改，且有人表示任务尚未完成。",
  repair: () => "该任务已合入，但给项目留下了以下问题，需要修复。",
  "command-failed": ({ command, outcome, exitCode, tail, merged }) => {
    const ended = {
      passed: "通过",
      failed: exitCode === 0 ? "没有输出必须的内容" : exitCode === null ? "被信号终止" : `以退出码 ${exitCode} 结束`,
      "not-found": "未找到",
      "timed-out": "运行时间超过 timeouts.command",
      "setup-failed": "未能准备好检出目录",
    }[outcome];
    return `${markdownCode(command)} ${ended}${merged ? "（与较新的提交合并后）" : ""}。\n${tail.trim()}`.trim();
  },
};
