// Finds JavaScript APIs that the oldest browsers lack. The type checker says whose member a name is, so our own
// `at` is not taken for an array's. Syntax is esbuild's job.
import { SyntaxKind } from 'typescript/ast';
import { API } from 'typescript/sync';
import { queryFaults } from './css.mjs';
import { data, faultOf, partOf, partsOf } from './support.mjs';

/** @typedef {import('typescript/ast').Node} Node */
/** @typedef {import('typescript/sync').Checker} Checker */
/** @typedef {import('typescript/sync').Symbol} TypeScriptSymbol */
/** @typedef {import('./support.mjs').Feature} Feature */

/** Written above a statement or a function, with the reason why older browsers come to no harm there. */
const EXCUSE = /\/\/ compat: \S/;
const TAKES_SELECTOR = /^(matches|closest|querySelector|querySelectorAll)$/;
/** Ignoring one of these does no harm. */
const COSMETIC_OPTIONS = ['preventScroll'];
const { builtins } = data.javascript;

/** @param {string} name of an interface in TypeScript's library @returns {Feature | undefined} */
function interfaceNamed(name) {
  const plain = name.replace(/^Readonly|Constructor$/g, '');
  const owners = [data.api, builtins, partOf(builtins, 'Intl'), data.webassembly.api];
  return owners.map((owner) => partOf(owner, plain)).find(Boolean);
}

/**
 * A mixin such as ParentNode is not in the data, so the interfaces that include it are tried too.
 * @param {Checker} checker @param {import('typescript/sync').Type} type @returns {string[]}
 */
function interfacesOf(checker, type) {
  if (type.isUnionType() || type.isIntersectionType())
    return type.getTypes().flatMap((part) => interfacesOf(checker, part));
  const symbol = type.getSymbol();
  const declared = symbol && checker.getDeclaredTypeOfSymbol(symbol);
  const bases = declared?.isClassOrInterface() ? checker.getBaseTypes(declared) : [];
  const names = symbol ? [symbol.name, ...bases.flatMap((base) => interfacesOf(checker, base))] : [];
  return /\d(Clamped)?Array/.test(names[0] ?? '') ? [...names, 'TypedArray'] : names;
}

/** @param {Checker} checker @param {any} name an identifier @param {TypeScriptSymbol} symbol */
function featureOf(checker, name, symbol) {
  const { parent } = name;
  const isMember = parent.kind === SyntaxKind.PropertyAccessExpression && parent.name === name;
  if (!isMember)
    return (
      interfaceNamed(name.text) ??
      partOf(data.api.Window, name.text) ??
      partOf(data.api.EventTarget, name.text)
    );
  const receiver = interfacesOf(checker, checker.getTypeAtLocation(parent.expression));
  const owners = [symbol.getParent()?.name ?? '', ...receiver, parent.expression.text ?? ''].map(
    interfaceNamed,
  );
  const members = owners.flatMap((owner) => [
    partOf(owner, name.text),
    partOf(owner, `${name.text}_static`),
    partOf(owner, name.text.replace(/^on(.*)/, '$1_event')),
  ]);
  return members.find(Boolean) ?? (receiver.includes('Window') ? interfaceNamed(name.text) : undefined);
}

/** Such as a listener's `signal`. @param {Checker} checker @param {any} call @param {Feature} [feature] */
function optionFaults(checker, call, feature) {
  const options = new Map([...partsOf(feature), ...partsOf(partOf(feature, 'options_parameter'))]);
  const last = [...options.keys()].some((key) => key.startsWith('options_')) && call.arguments?.at(-1);
  const given = last ? checker.getPropertiesOfType(checker.getTypeAtLocation(last)) : [];
  return given
    .filter(({ name }) => !COSMETIC_OPTIONS.includes(name))
    .flatMap(({ name }) => faultOf(`the option ${name}`, options.get(`options_${name}_parameter`)));
}

/** @param {Checker} checker @param {any} name an identifier @param {Feature} [feature] */
function callFaults(checker, name, feature) {
  const callee = name.parent.name === name ? name.parent : name;
  const call = callee.parent;
  if (call.expression !== callee) return [];
  if (call.kind === SyntaxKind.NewExpression) {
    const constructs = partOf(feature, name.text);
    return [...faultOf(`new ${name.text}`, constructs), ...optionFaults(checker, call, constructs)];
  }
  const text = call.arguments?.[0]?.kind === SyntaxKind.StringLiteral && call.arguments[0].text;
  if (text && TAKES_SELECTOR.test(name.text)) return queryFaults(text, 'selectorList');
  if (text && name.text === 'matchMedia') return queryFaults(text, 'mediaQueryList');
  return optionFaults(checker, call, feature);
}

/** The identifiers that run, which leaves out types. @param {Node} node @param {string} text @returns {Node[]} */
function namesIn(node, text) {
  const isType = node.kind >= SyntaxKind.FirstTypeNode && node.kind <= SyntaxKind.LastTypeNode;
  const isExcused = node.kind !== SyntaxKind.SourceFile && EXCUSE.test(text.slice(node.pos, node.getStart()));
  if (isType || isExcused || node.kind === SyntaxKind.InterfaceDeclaration) return [];
  const names = node.kind === SyntaxKind.Identifier ? [node] : [];
  node.forEachChild((child) => void names.push(...namesIn(child, text)));
  return names;
}

/** @param {TypeScriptSymbol | undefined} symbol @returns {symbol is TypeScriptSymbol} */
function isBuiltIn(symbol) {
  return !!symbol?.declarations.some(({ path }) => /\/lib\.[\w.]+\.d\.ts$/.test(path));
}

/** @param {Checker} checker @param {import('typescript/ast').SourceFile} file */
function fileFaults(checker, file) {
  const names = namesIn(file, file.text);
  return checker.getSymbolAtLocation(names).flatMap((symbol, i) => {
    const name = /** @type {import('typescript/ast').Identifier} */ (names[i]);
    if (!isBuiltIn(symbol)) return [];
    const feature = featureOf(checker, name, symbol);
    const own = faultOf(name.text, feature);
    const { line } = file.getLineAndCharacterOfPosition(name.getStart());
    return (own.length > 0 ? own : callFaults(checker, name, feature)).map(
      (fault) => `${line + 1}: ${fault}`,
    );
  });
}

/**
 * @param {string} config the full path of a tsconfig file
 * @param {string[]} paths full paths; those outside its project are passed over
 * @returns {string[]} faults, each beginning with its path and line
 */
export function typeScriptFaults(config, paths) {
  const api = new API();
  try {
    const project = api.createSnapshot({ openProjects: [config] }).getConfiguredProject(config);
    if (!project) throw new Error(`TypeScript could not open ${config}`);
    return paths.flatMap((path) => {
      const file = project.program.getSourceFile(path);
      return file ? fileFaults(project.checker, file).map((fault) => `${path}:${fault}`) : [];
    });
  } finally {
    api.close();
  }
}
