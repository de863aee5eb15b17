// Questions about acorn's syntax trees.

import { parse } from 'acorn';

/** @typedef {{ type: string, start: number, end: number, [field: string]: any }} Syntax */

export const APPENDING_METHODS = new Set(['push', 'unshift', 'enqueue', 'offer', 'pushBack', 'pushFront', 'insert', 'append']);

/** @param {string} source @returns {Syntax} */
export function parseProgram(source) {
  // A module's imports and exports, without its strictness.
  const leniency = { allowReturnOutsideFunction: true, allowImportExportEverywhere: true };
  return parse(source, { ecmaVersion: 'latest', locations: true, preserveParens: true, ...leniency });
}

/** @param {Syntax} node @returns {Syntax[]} */
export function childrenOf(node) {
  const children = Object.values(node).flat().filter((child) => typeof child?.type === 'string');
  return children.sort((first, second) => first.start - second.start || second.end - first.end);
}

/** @param {Syntax} node */
export function isFunction(node) {
  return node.type.includes('Function');
}

/** The node and all below it, but for the insides of those that `isClosed`. @param {Syntax} node @returns {Syntax[]} */
export function within(node, isClosed = (/** @type {Syntax} */ child) => !child) {
  return [node, ...childrenOf(node).flatMap((child) => (isClosed(child) ? [child] : within(child, isClosed)))];
}

/** The names that a pattern binds. @param {Syntax | null | undefined} pattern @returns {Syntax[]} */
export function namesIn(pattern) {
  switch (pattern?.type) {
    case 'Identifier': return [pattern];
    case 'ArrayPattern': return pattern.elements.flatMap(namesIn);
    case 'ObjectPattern': return pattern.properties.flatMap(namesIn);
    case 'Property': return namesIn(pattern.value);
    case 'AssignmentPattern': return namesIn(pattern.left);
    case 'RestElement': return namesIn(pattern.argument);
    default: return [];
  }
}

/** What the node itself declares, or gives a value. @param {Syntax} node @returns {Syntax | undefined} */
function targetOf(node) {
  return /^(AssignmentExpression|For(Of|In)Statement)$/.test(node.type) ? node.left : node.id;
}

/** A function's parameters and variables, whether they are declared or not. @param {Syntax} node */
export function variablesOf(node) {
  const targets = [...node.params, ...within(node.body, isFunction).map(targetOf)];
  return targets.flatMap(namesIn).map((name) => name.name);
}

/** The names that a top-level statement binds or fills, and the outer names that it uses. @param {Syntax} statement */
export function outlineOf(statement) {
  const all = within(statement);
  const isFilling = (/** @type {Syntax} */ { callee }) => ['add', 'set', ...APPENDING_METHODS].includes(callee?.property?.name);
  /** @type {(node?: Syntax) => Syntax | undefined} */
  const rootOf = (node) => (node?.object ? rootOf(node.object) : node);
  const outer = statement.id ? [statement] : within(statement, (node) => isFunction(node) || node.type === 'ClassBody');
  const filled = statement.id ? [] : all.filter(isFilling).map((node) => node.callee);
  const targets = [...outer.map((node) => targetOf(node) ?? node.local), ...filled];
  const gives = targets.flatMap((target) => namesIn(rootOf(target)));
  const declared = all.filter(isFunction).flatMap((node) => [...node.params, ...within(node.body).map((inner) => inner.id)]);
  const locals = new Set(declared.flatMap(namesIn).map((name) => name.name));
  const fields = new Set(all.filter((node) => !node.computed && !node.shorthand).map((node) => node.property ?? node.key));
  const uses = all.filter((node) => node.type === 'Identifier' && !locals.has(node.name) && !fields.has(node));
  const distinct = (/** @type {Syntax[]} */ names) => [...new Set(names.map((name) => name.name))];
  return { gives: distinct(gives), uses: distinct(uses) };
}
