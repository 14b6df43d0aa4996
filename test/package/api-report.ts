import ts from "typescript";

const printer = ts.createPrinter({ removeComments: true, newLine: ts.NewLineKind.LineFeed });

export interface ApiReport {
  /** Markdown: each entry's names, in order, with their declarations. A name is declared under its first entry. */
  text: string;
  /** Types that a public declaration names and no entry exports, each with one that names it. */
  unexported: string[];
}

/** Describes built declarations. `entries` gives the file of each name that a user imports. */
export function reportApi(entries: Record<string, string>): ApiReport {
  const options = { strict: true, module: ts.ModuleKind.NodeNext, types: [], stableTypeOrdering: true };
  const program = ts.createProgram(Object.values(entries), options);
  const checker = program.getTypeChecker();
  const resolve = (symbol: ts.Symbol) =>
    symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol;
  const isOurs = (node: ts.Node) => !node.getSourceFile().fileName.includes("/node_modules/");
  const declaredIn = new Map<ts.Symbol, string>();
  const exportedNames = new Set<string>();
  const namedBy = new Map<string, string>();

  function describe(name: string, declaration: ts.Declaration): string {
    function visit(node: ts.Node): ts.Node {
      // A type that is inferred from a value says nothing as it is written.
      const isReference = ts.isTypeReferenceNode(node) || ts.isIndexedAccessTypeNode(node);
      if (isReference && /\btypeof\b/.test(node.getText())) return spellOut(checker.getTypeFromTypeNode(node));
      const reference = ts.isTypeReferenceNode(node)
        ? node.typeName
        : ts.isExpressionWithTypeArguments(node) && node.expression;
      const found = reference && checker.getSymbolAtLocation(reference);
      const symbol = found && resolve(found);
      if (symbol && !(symbol.flags & ts.SymbolFlags.TypeParameter) && symbol.declarations?.some(isOurs))
        namedBy.set(withoutSuffixes(symbol.name), name);
      return ts.visitEachChild(node, visit, undefined);
    }
    const statement = ts.isVariableDeclaration(declaration) ? declaration.parent.parent : declaration;
    return withoutSuffixes(printer.printNode(ts.EmitHint.Unspecified, visit(statement), declaration.getSourceFile()))
      .replace(/^declare /, "")
      .replace(/^ +/gm, (indent) => indent.slice(indent.length / 2));
  }

  function spellOut(type: ts.Type): ts.Node {
    const { NoTruncation, InTypeAlias, MultilineObjectLiterals } = ts.NodeBuilderFlags;
    const node = checker.typeToTypeNode(type, undefined, NoTruncation | InTypeAlias | MultilineObjectLiterals);
    if (!node) throw new Error(`The type ${checker.typeToString(type)} cannot be written out.`);
    return node;
  }

  const sections = Object.entries(entries).map(([entry, file]) => {
    const source = program.getSourceFile(file);
    const module = source && checker.getSymbolAtLocation(source);
    if (!module) throw new Error(`${file} is missing. Run: npm run build`);
    const shared = new Map<string, string[]>();
    const declarations: string[] = [];
    for (const exported of checker.getExportsOfModule(module).sort((a, b) => a.name.localeCompare(b.name, "en"))) {
      const symbol = resolve(exported);
      const earlier = declaredIn.get(symbol);
      if (earlier) shared.set(earlier, [...(shared.get(earlier) ?? []), exported.name]);
      else declarations.push(...(symbol.declarations ?? []).map((node) => describe(exported.name, node)));
      declaredIn.set(symbol, earlier ?? entry);
      exportedNames.add(exported.name);
    }
    const also = [...shared].map(([other, names]) => {
      const all = [...declaredIn.values()].filter((owner) => owner === other).length === names.length;
      return `Also, from \`${other}\`: ${all ? "everything" : names.join(", ")}.\n\n`;
    });
    return `## ${entry}\n\n${also.join("")}\`\`\`ts\n${declarations.join("\n\n")}\n\`\`\`\n`;
  });

  // By name, since the Temporal package has its own copy of the types that users import from the umbrella.
  const unexported = [...namedBy].filter(([name]) => !exportedNames.has(name));
  return { text: sections.join("\n"), unexported: unexported.map(([name, user]) => `${name} (in ${user})`) };
}

/** The bundler numbers names that clash, and the numbers shift with unrelated changes. */
function withoutSuffixes(text: string): string {
  return text.replace(/(?<=\w)\$\d+\b/g, "");
}
