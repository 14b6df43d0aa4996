import { count } from "../en/words.ts";
import type { Catalogue } from "../message.ts";
import { units } from "./words.ts";

export const progress: Partial<Catalogue> = {
  "progress-completed": ({ step, action, done, total }) =>
    `✅ Etapa ${step} concluída (${done} de ${total}): ${action}`,
  "progress-skipped": ({ step, action }) => `⏭️ Etapa ${step} pulada: ${action}`,
  "progress-untimed": () => "sem medição",
  "progress-checklist": ({ done, total }) => `Pendências ${done}/${total}`,
  "progress-step": ({ step, action }) => `Etapa ${step}: ${action}`,
  "progress-more": ({ steps, unit }) => `Mais ${count(steps, units[unit])} fora desta lista`,
  "progress-closing": ({ total, sum, wall }) =>
    `✅ Plano concluído: ${count(total, "etapa")}, e nada pendente.\n⏱️ ${sum} na soma das etapas, ${wall} do início ao fim`,
  "check-in-times": ({ started, elapsed }) => `Início: ${started} UTC, tempo decorrido: ${elapsed}`,
  "check-in-columns": ({ unit }) => `| # | ${{ task: "Tarefa", step: "Etapa", milestone: "Marco" }[unit]} | Status |`,
  "check-in-done": () => "✅ concluída",
  "check-in-running": () => "⏳ em andamento",
  "check-in-waiting": () => "🕐 aguardando",
};
