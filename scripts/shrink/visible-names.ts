import ts from 'typescript';
import { entries } from '../entries.js';

/**
 * The property names that must keep their spelling in a build: those in the public types, those
 * that the library uses on other people's objects, and those that it writes as strings.
 */
export function visibleNames(): Set<string> {
  const { config } = ts.readConfigFile('tsconfig.json', ts.sys.readFile);
  const { options } = ts.parseJsonConfigFileContent(config, ts.sys, '.');
  const program = ts.createProgram(
    [...Object.values(entries), 'src/entries/parts/worker-thread.ts'],
    options,
  );
  const checker = program.getTypeChecker();
  const names = new Set<string>();
  const isOurs = (symbol?: ts.Symbol): boolean =>
    !!symbol?.declarations?.every(
      (node) => !node.getSourceFile().fileName.includes('node_modules'),
    );

  const seen = new Set<ts.Type>();
  function addPublic(type: ts.Type): void {
    if (seen.has(type)) return;
    seen.add(type);
    if (type.isUnionOrIntersection()) return type.types.forEach(addPublic);
    if (!(type.flags & ts.TypeFlags.Object)) return;
    checker.getTypeArguments(type as ts.TypeReference).forEach(addPublic);
    for (const property of type.getProperties().filter(isOurs)) {
      if (property.name.startsWith('#')) continue;
      names.add(property.name);
      addPublic(checker.getTypeOfSymbol(property));
    }
    for (const signature of [...type.getCallSignatures(), ...type.getConstructSignatures()]) {
      for (const parameter of signature.parameters) addPublic(checker.getTypeOfSymbol(parameter));
      addPublic(signature.getReturnType());
    }
  }

  function visit(node: ts.Node): void {
    if (ts.isTypeNode(node) || ts.isImportDeclaration(node)) return;
    if (ts.isStringLiteralLike(node)) names.add(node.text);
    if (ts.isPropertyAccessExpression(node) && !isOurs(checker.getSymbolAtLocation(node.name))) {
      names.add(node.name.text);
    }
    if (ts.isObjectLiteralExpression(node) || ts.isObjectBindingPattern(node)) {
      const isLiteral = ts.isObjectLiteralExpression(node);
      const type = isLiteral ? checker.getContextualType(node) : checker.getTypeAtLocation(node);
      const written = checker.getTypeAtLocation(node);
      for (const part of type?.isUnion() ? type.types : [type]) {
        for (const property of part?.getProperties() ?? [])
          if (!isOurs(property) && (!isLiteral || written.getProperty(property.name)))
            names.add(property.name);
      }
    }
    ts.forEachChild(node, visit);
  }

  for (const file of program.getSourceFiles()) {
    if (!file.isDeclarationFile) visit(file);
    const module =
      program.getRootFileNames().some((root) => file.fileName.endsWith(root)) &&
      checker.getSymbolAtLocation(file);
    for (const exported of module ? checker.getExportsOfModule(module) : []) {
      const symbol =
        exported.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(exported) : exported;
      addPublic(checker.getTypeOfSymbol(symbol));
      addPublic(checker.getDeclaredTypeOfSymbol(symbol));
    }
  }
  return names;
}
