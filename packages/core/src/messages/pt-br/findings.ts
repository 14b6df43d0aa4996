import { findingIn } from "../layouts/findings.ts";
import { list } from "./words.ts";

export const finding = findingIn(
  {
    "no-criteria": ({ tasks }) =>
      `Nada indica quando estas tarefas ficam prontas: ${tasks}. Dê a cada uma critérios de aceitação ou um comando. Uma tarefa de verificação precisa de um comando.`,
    "invalid-steps": ({ tasks }) =>
      `Os passos destas tarefas estão fora de ordem: ${tasks}. Numere-os a partir de 1, cada um dependendo só dos anteriores.`,
    "no-command": ({ tasks }) => `Nenhum comando verifica estas tarefas: ${tasks}. Acrescente um onde for possível.`,
    "no-writes": ({ tasks }) =>
      `Estas tarefas podem alterar qualquer arquivo, por isso cada uma roda sozinha: ${tasks}. Liste os caminhos em que cada uma escreve.`,
    "vague-focus": ({ tasks }) =>
      `Estas tarefas têm um curinga em um caminho de foco: ${tasks}. Indique os arquivos ou pastas a ler.`,
    "large-task": ({ tasks }) =>
      `Estas tarefas alteram caminhos ou linhas demais: ${tasks}. Divida-as onde as partes possam ser testadas em separado.`,
    "duplicate-task": ({ tasks }) =>
      `Estas tarefas têm o mesmo título e escrevem nos mesmos caminhos: ${tasks}. Junte-as, ou diga nos títulos em que diferem.`,
    "too-many-tasks": () => "O plano tem mais tarefas do que o permitido. Junte algumas, ou reduza o escopo.",
    "too-deep": ({ tasks }) => `Estas tarefas são subtarefas de subtarefas: ${tasks}. Use só dois níveis.`,
    "write-collision": ({ tasks, quoted }) =>
      `As tarefas ${tasks} podem escrever em ${quoted}, sem ordem definida. Elas vão se revezar; acrescente uma dependência se a ordem importar.`,
    "uncovered-requirement": ({ quoted }) =>
      `Nenhuma tarefa entrega o requisito ${quoted}. Acrescente uma tarefa, ou amplie alguma.`,
    "not-assessed": () =>
      "Nenhum revisor pôde rodar, por isso só foi avaliado o que o código decide. Verifique o plano de novo com um host que funcione.",
  },
  list,
);
