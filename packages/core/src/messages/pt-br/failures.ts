import { bullets, markdownCode } from "../../base/markdown.ts";
import type { Catalogue } from "../message.ts";
import { list } from "./words.ts";

const faults = {
  "out-of-scope": "está fora do que a tarefa pode alterar",
  "test-changed": "é um teste que este agente não pode alterar",
  "source-changed": "é código-fonte, e este agente só altera testes",
  "configuration-changed": "é uma configuração que a tarefa não declarou",
  "manifest-changed": "muda dependências ou um manifesto sem que a tarefa o declare",
  "plan-changed": "é do plano ou das configurações, que nenhum agente altera",
  "link-escapes": "é um link ou submódulo que não pode ser integrado",
  "audit-edited": "a auditoria só lê",
};

export const failures: Partial<Catalogue> = {
  breach: ({ role, breaches, found, more }) => {
    const items = found?.map(({ path, code }) => `${path}: ${faults[code]}.`) ?? breaches;
    return `As alterações do agente ${role} foram recusadas.\n${bullets(more > 0 ? [...items, `e mais ${more}`] : items)}`;
  },
  "worker-failed": ({ role, error }) => `O agente ${role} falhou: ${error}`,
  "worker-blocked": ({ summary }) => `O agente desistiu: ${summary}`,
  "wrong-test": ({ wrongTest }) => `O implementador achou um teste errado: ${wrongTest}`,
  "scope-refused": ({ paths }) => `Uma pessoa não deixou a tarefa alterar ${list(paths)}.`,
  "no-new-test": () => "O agente de testes não criou nem alterou nenhum teste.",
  "never-failed": () => "Os testes passam sem nenhuma implementação, logo não testam o que a tarefa acrescenta.",
  "audit-insufficient": ({ summary }) => `A auditoria considerou o trabalho insuficiente: ${summary}`,
  "reviewer-objected": ({ role, summary }) => `O revisor ${role} considerou o trabalho insuficiente: ${summary}`,
  "merge-conflict": ({ paths }) => `O trabalho conflita com commits mais novos da branch, em ${list(paths)}.`,
  "hook-refused": ({ output }) => `O hook pre-commit do projeto recusou o trabalho.\n${output}`.trim(),
  "hook-rewrote": ({ paths }) =>
    `O hook pre-commit do projeto reescreveu ${list(paths)}, e o trabalho ainda precisa passar depois disso.`,
  "failed-before": () =>
    "Este comando também falha sem o trabalho da tarefa. Se ela não serve para fazê-lo passar, corrija isso antes, ou mude o `verify` da tarefa.",
  "tool-missing": () =>
    "Falta algo de que este comando precisa. Se a tarefa não serve para acrescentá-lo, instale-o, inclua-o em `setup`, ou mude o `verify` da tarefa.",
  "tests-failed": ({ command, tests, merged }) =>
    `Há testes falhando em ${markdownCode(command)}${merged ? " depois da mesclagem com commits mais novos" : ""}.\n${bullets(tests)}`,
  "check-broken": () => "Esta é uma das verificações do projeto, e não falhava assim antes da tarefa.",
  "no-test-ran": ({ command }) =>
    `${markdownCode(command)} não rodou nenhum teste até o fim. Um teste pulado, um arquivo sem testes, um filtro sem resultado e uma saída antecipada não provam nada.`,
  "no-test-before": () =>
    "Ele também não rodava nenhum antes, e a tarefa não pode criar testes. Mude o `verify` da tarefa.",
  "tests-vanished": ({ command, tests }) =>
    `Estes testes rodavam antes da implementação, e não rodam mais em ${markdownCode(command)}.\n${bullets(tests)}`,
  "test-files-idle": ({ paths }) =>
    `Nenhum teste rodou e passou em ${list(paths)}. Cada arquivo de testes precisa de um teste com nome que os comandos rodem.`,
  "tests-removed": ({ tests }) => `Estes testes rodavam antes, e agora sumiram ou são pulados.\n${bullets(tests)}`,
  "nothing-changed": () => "Nenhum arquivo foi alterado, e uma pessoa diz que a tarefa não está pronta.",
  repair: () => "Esta tarefa foi integrada, mas deixou no projeto a falha abaixo, que precisa de reparo.",
  "command-failed": ({ command, outcome, exitCode, tail, merged }) => {
    const ended = {
      passed: "passou",
      failed: exitCode === 0 ? "não imprimiu o que devia" : `terminou com ${exitCode ?? "um sinal"}`,
      "not-found": "não foi encontrado",
      "timed-out": "demorou mais que timeouts.command",
      "setup-failed": "não conseguiu preparar o checkout",
    }[outcome];
    return `${markdownCode(command)} ${ended}${merged ? " depois da mesclagem com commits mais novos" : ""}.\n${tail.trim()}`.trim();
  },
};
