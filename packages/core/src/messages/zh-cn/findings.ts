import { findingIn } from "../layouts/findings.ts";
import { list } from "./words.ts";

export const finding = findingIn(
  {
    "no-criteria": ({ tasks }) =>
      `无法判断这些任务何时完成：${tasks}。请为每个任务写明验收标准或命令；检查任务必须有命令。`,
    "invalid-steps": ({ tasks }) => `这些任务的步骤顺序有误：${tasks}。请从 1 开始编号，每一步只依赖之前的步骤。`,
    "no-command": ({ tasks }) => `没有命令验证这些任务：${tasks}。能用命令判断的，请加上命令。`,
    "no-writes": ({ tasks }) => `这些任务可能修改任何文件，因此各自单独运行：${tasks}。请列出每个任务写入的路径。`,
    "vague-focus": ({ tasks }) => `这些任务的关注路径含有通配符：${tasks}。请写明要阅读的文件或文件夹。`,
    "large-task": ({ tasks }) => `这些任务修改的路径或行数过多：${tasks}。请在能分开测试的地方拆分。`,
    "duplicate-task": ({ tasks }) => `这些任务标题相同，写入的路径也相同：${tasks}。请合并，或在标题中写明区别。`,
    "too-many-tasks": () => "计划的任务数超过上限。请合并一些，或缩小范围。",
    "too-deep": ({ tasks }) => `这些任务是子任务的子任务：${tasks}。请保持两层。`,
    "write-collision": ({ tasks, quoted }) =>
      `任务 ${tasks} 都可能写入 ${quoted}，且先后未定。它们会轮流运行；若顺序重要，请添加依赖。`,
    "uncovered-requirement": ({ quoted }) => `没有任务实现需求 ${quoted}。请为它添加任务，或扩充现有任务。`,
    "not-assessed": () => "评审者未能运行，因此只评估了代码能判断的维度。请在宿主可用时重新验证计划。",
  },
  list,
);
