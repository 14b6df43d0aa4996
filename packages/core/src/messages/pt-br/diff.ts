import type { diff as english } from "../en/diff.ts";

const named = (ids: string[]) => ids.join(", ") || "nada";

export const diff = {
  "diff-design": () => "Design",
  "diff-goal": ({ goal }) => `O objetivo agora é ${goal}.`,
  "diff-added": ({ id, title }) => `Adicionada ${id}: ${title}.`,
  "diff-removed": ({ id, title }) => `Removida ${id}: ${title}.`,
  "diff-order": () => "As tarefas estão em outra ordem.",
  "diff-waits": ({ id, was, now }) =>
    was ? `${id} agora espera por ${named(now)}, em vez de ${named(was)}.` : `${id} espera por ${named(now)}.`,
  "diff-set": ({ id, field, value }) => `${id}: ${field} passa a ser ${value}.`,
  "diff-unset": ({ id, field }) => `${id}: ${field} deixa de estar definido.`,
  "diff-gains": ({ id, field, items }) => `${id}: ${field} ganha ${items}.`,
  "diff-loses": ({ id, field, items }) => `${id}: ${field} perde ${items}.`,
  "diff-rearranged": ({ id, field }) => `${id}: ${field} tem os mesmos itens, em outra ordem.`,
  "diff-meta": ({ id, key }) => `${id}: meta muda em ${key}.`,
} satisfies typeof english;
