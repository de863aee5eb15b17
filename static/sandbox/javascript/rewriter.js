// Rewrites a program so that it counts its work and, in the watched build, reports the values that pass its sites.
// The rewritten program calls a Meter as `$meter`, a Recorder as `$recorder`, and its Program as `$program`.

import { APPENDING_METHODS, childrenOf, isFunction, namesIn, outlineOf, variablesOf, within } from './syntax.js';

/** @typedef {import('./syntax.js').Syntax} Syntax */

const MOST_NAME = 120;
const TAKING_METHODS = new Set(['shift', 'pop', 'dequeue', 'popFront', 'splice']);
/** The kind of site that a method's first argument passes. */
const FIRST_ARGUMENTS = new Map([['add', 'add'], ['delete', 'remove'], ['has', 'test'], ['includes', 'test'], ['indexOf', 'test']]);
/** The kind of work that an array's method hides. */
const ARRAY_WORK = new Map([
  ['includes', 'scan'], ['indexOf', 'scan'], ['shift', 'shift'], ['unshift', 'shift'], ['splice', 'splice'], ['sort', 'sort'],
]);
const COPYING_CALL = /^(slice|concat|from|keys|values|entries|Set|Map)$/;
const ALLOTTING_CALL = /^(\w+(8|16|32|64)\w*)?Array$/;

export class Rewriter {
  /** Both builds number their sites and gauges alike. @param {string} source @param {boolean} isWatched */
  constructor(source, isWatched) {
    this.source = source;
    this.isWatched = isWatched;
    /** @type {{ kind: string, line: number, name: string, is_in_loop: boolean }[]} */
    this.sites = [];
    /** @type {{ kind: string, line: number, last_line: number, name: string }[]} */
    this.gauges = [];
    this.loops = 0;
    this.isInFunction = false;
    /** The variables of the functions around the node in hand. @type {string[]} */
    this.variables = [];
    /** For a function that is an argument, what it is handed to, such as `words.forEach`. @type {Map<Syntax, Syntax>} */
    this.callers = new Map();
  }

  /** @param {Syntax | undefined} node */
  textOf(node) {
    return node ? this.source.slice(node.start, node.end).slice(0, MOST_NAME) : '';
  }

  /** @param {string} kind @param {Syntax} at @param {Syntax} [about] */
  gauge(kind, at, about) {
    return this.gauges.push({ kind, line: at.loc.start.line, last_line: at.loc.end.line, name: this.textOf(about) }) - 1;
  }

  /** @param {string} kind @param {Syntax} at @param {Syntax} [about] */
  site(kind, at, about) {
    return this.sites.push({ kind, line: at.loc.start.line, name: this.textOf(about), is_in_loop: this.loops > 0 }) - 1;
  }

  /** @param {string} kind @param {Syntax} at @param {string} code @param {Syntax} [about] */
  seen(kind, at, code, about) {
    const site = this.site(kind, at, about);
    return this.isWatched ? `$recorder.see(${site},(${code}))` : code;
  }

  /** Calls that report the names in a pattern. @param {Syntax} pattern */
  bindings(pattern, kind = 'bind') {
    const calls = namesIn(pattern).map((name) => this.seen(kind, name, name.name, name));
    return this.isWatched ? calls : [];
  }

  /** Code for the watched build alone. @param {string} code */
  watched(code) {
    return this.isWatched ? code : '';
  }

  /**
   * The source of a node, with each of its children rewritten.
   * @param {Syntax} node @param {(child: Syntax) => string} [rewrite]
   */
  copy(node, rewrite = (child) => this.rewrite(child)) {
    let code = '';
    let copied = node.start;
    for (const child of childrenOf(node)) {
      // The key and the value of a shorthand property are the same text.
      if (child.start < copied) continue;
      code += this.source.slice(copied, child.start) + rewrite(child);
      copied = child.end;
    }
    return code + this.source.slice(copied, node.end);
  }

  /** @param {Syntax} node @returns {string} */
  rewrite(node) {
    switch (node.type) {
      case 'FunctionDeclaration': case 'FunctionExpression': case 'ArrowFunctionExpression':
        return this.copy(node, (child) => (child === node.body ? this.functionBody(node) : this.rewrite(child)));
      case 'WhileStatement': case 'DoWhileStatement': case 'ForStatement': case 'ForOfStatement': case 'ForInStatement':
        return this.loop(node);
      case 'BlockStatement': case 'SwitchCase':
        return this.copy(node, (child) => (child === node.test ? this.rewrite(child) : this.statement(child)));
      case 'IfStatement':
        return this.copy(node, (child) => (child === node.test ? this.rewrite(child) : `{${this.statement(child)}}`));
      case 'VariableDeclarator':
        return this.copy(node) + (node.init ? this.afterDeclarator(node) : '');
      case 'AssignmentExpression': case 'UpdateExpression':
        return this.assignment(node);
      case 'CallExpression':
        return this.call(node);
      case 'NewExpression':
        return this.made(node, node.callee.name ?? '', this.copy(node));
      case 'ArrayExpression':
        return childrenOf(node).some((part) => part.type === 'SpreadElement') ? this.whole('copy', node, this.copy(node)) : this.copy(node);
      case 'ReturnStatement':
        // Outside any function, it would keep the rest of the program from being defined.
        return this.isInFunction ? this.copy(node, (value) => ` ${this.returned(value)}`) : ';';
      default:
        return this.copy(node);
    }
  }

  /**
   * Engines do not agree on the lines in a stack trace, so each function keeps its own. Only a direct eval can read a
   * variable by its name.
   * @param {Syntax} node
   */
  arrival(node) {
    return `$line=${node.loc.start.line}${this.watched(',$peek=$name=>eval($name)')}`;
  }

  /** @param {Syntax} node @param {string[]} calls */
  thenPause(node, calls) {
    return `${calls.join(';')};${this.watched(`$recorder.pause(${node.loc.start.line},$peek);`)}`;
  }

  /** @param {Syntax} node */
  statement(node) {
    const isSimple = ['ExpressionStatement', 'VariableDeclaration'].includes(node.type);
    const entry = this.entryOf(node);
    return `${this.arrival(node)};${entry}${this.rewrite(node)};${isSimple ? this.thenPause(node, []) : ''}`;
  }

  /** It stands before any label, which must stay next to its loop. @param {Syntax} node @returns {string} */
  entryOf(node) {
    if (node.type === 'LabeledStatement') return this.entryOf(node.body);
    return /^(While|DoWhile|For)/.test(node.type) ? this.watched(`$meter.enter(${this.gauges.length});`) : '';
  }

  /** @param {Syntax} node */
  functionBody(node) {
    const { variables, isInFunction } = this;
    Object.assign(this, { variables: [...new Set([...variablesOf(node), ...variables])], isInFunction: true });
    const names = this.watched(`const $names=${JSON.stringify(this.variables)};`);
    const turn = `$meter.turn(${this.gauge('call', node, this.callers.get(node))});`;
    const calls = node.params.flatMap((/** @type {Syntax} */ parameter) => this.bindings(parameter, 'parameter'));
    const body = node.expression ? `return (${this.returned(node.body)});` : this.rewrite(node.body);
    Object.assign(this, { variables, isInFunction });
    const opening = `${names}let $line,$peek;${this.arrival(node)};try{${turn}${this.thenPause(node, calls)}`;
    return `{${opening}${body}}catch($error){throw $program.blame($error,$line,$peek)}}`;
  }

  /** @param {Syntax} node */
  loop(node) {
    const turn = `$meter.turn(${this.gauge('loop', node, node.right ?? node.test)});`;
    this.loops++;
    const calls = node.left ? this.bindings(node.left.declarations?.[0].id ?? node.left) : [];
    const code = this.copy(node, (child) => {
      if (child === node.body) return `{${this.arrival(node)};${turn}${this.thenPause(node, calls)}${this.statement(child)}}`;
      return child === node.test ? `($line=${node.loc.start.line},${this.rewrite(child)})` : this.rewrite(child);
    });
    this.loops--;
    return code;
  }

  /** Further declarators, since they are allowed wherever this one is. @param {Syntax} node */
  afterDeclarator(node) {
    return this.bindings(node.id).map((call, index) => `,$seen${node.start}_${index}=${call}`).join('');
  }

  /** @param {Syntax} node */
  assignment(node) {
    const target = node.left ?? node.argument;
    if (target.type !== 'MemberExpression') {
      const code = this.copy(node);
      const calls = this.bindings(target);
      return calls.length > 0 ? `$recorder.first(${code},${calls.join(',')})` : code;
    }
    if (!node.right) return this.copy(node);
    // Only a plain assignment shows the value that is stored.
    if (!target.computed || node.operator !== '=') {
      return this.copy(node, (child) => (child === target ? this.copy(child) : this.seen('add', child, this.rewrite(child), target)));
    }
    const site = this.site('store', node, target.object);
    const keyed = (/** @type {Syntax} */ part) => (part === target.property ? this.key(part) : this.rewrite(part));
    return this.copy(node, (child) => (child === target ? this.copy(target, keyed) : this.stored(site, child)));
  }

  /** A key is worked out before its value, and waits for it in the recorder. @param {Syntax} node */
  key(node) {
    return this.isWatched ? `$recorder.key=(${this.rewrite(node)})` : this.rewrite(node);
  }

  /** @param {number} site @param {Syntax} node */
  stored(site, node) {
    return this.isWatched ? `$recorder.store(${site},$recorder.key,(${this.rewrite(node)}))` : this.rewrite(node);
  }

  /** @param {Syntax} node */
  call(node) {
    const { callee } = node;
    const name = callee.computed ? '' : (callee.property ?? callee).name ?? '';
    const method = callee.object ? name : '';
    for (const argument of node.arguments.filter(isFunction)) this.callers.set(argument, callee);
    // Wrapping a part of `a?.b()` would change what it does when there is no `a`.
    if (within(node).some((part) => part.optional)) return this.withArguments(node, method, false);
    const work = method && isEffectless(callee.object) ? ARRAY_WORK.get(method) : undefined;
    let code = this.withArguments(node, method, Boolean(work));
    if (work) {
      const owner = this.source.slice(callee.object.start, callee.object.end);
      code = `$meter.method(${this.gauge(work, node, callee.object)},${code},${owner},'${method}')`;
    }
    code = this.made(node, name, code);
    return TAKING_METHODS.has(method) ? this.seen('take', node, code, callee.object) : code;
  }

  /** The meter may need the first argument. @param {Syntax} node @param {string} method @param {boolean} keepsFirst */
  withArguments(node, method, keepsFirst) {
    const [first, second] = node.arguments;
    const isSpread = (/** @type {Syntax} */ child) => child.type === 'SpreadElement';
    if (method === 'set' && node.arguments.length === 2 && !node.arguments.some(isSpread)) {
      const site = this.site('store', node, node.callee.object);
      return this.copy(node, (child) => (child === first ? this.key(child) : child === second ? this.stored(site, child) : this.rewrite(child)));
    }
    return this.copy(node, (child) => {
      if (child === node.callee) return this.rewrite(child);
      const kind = APPENDING_METHODS.has(method) ? 'append' : child === first && FIRST_ARGUMENTS.get(method);
      const rewrite = (/** @type {Syntax} */ value) => (kind ? this.seen(kind, value, this.rewrite(value), node.callee.object) : this.rewrite(value));
      if (isSpread(child)) return this.copy(child, rewrite);
      return child === first && keepsFirst ? `$meter.argument=(${rewrite(child)})` : rewrite(child);
    });
  }

  /** Counts the container that a call of `name` makes, if it makes one. @param {Syntax} node @param {string} name @param {string} code */
  made(node, name, code) {
    const isOfLength = name === 'from' && node.arguments[0]?.type === 'ObjectExpression';
    if (isOfLength || ALLOTTING_CALL.test(name)) return this.whole('allot', node, code);
    return COPYING_CALL.test(name) ? this.whole('copy', node, code) : code;
  }

  /** It may follow a keyword with no space between. @param {string} kind @param {Syntax} node @param {string} code */
  whole(kind, node, code) {
    return ` $meter.whole(${this.gauge(kind, node, node)},${code})`;
  }

  /** @param {Syntax} value */
  returned(value) {
    const site = this.site('return', value, value);
    return this.isWatched ? `$recorder.leave(${site},(${this.rewrite(value)}),$peek)` : this.rewrite(value);
  }

  /** @param {Syntax} node @param {number} number */
  topStatement(node, number) {
    const attempt = (/** @type {string} */ action) => `$program.attempt(${number},${node.loc.start.line},()=>${action})`;
    /** @type {Syntax} */
    const inner = node.declaration ?? node;
    if (inner.type === 'ImportDeclaration') {
      const imported = (/** @type {Syntax} */ { local, imported }) =>
        `var ${local.name}=${attempt(`require(${inner.source.raw})${imported ? `.${imported.name}` : ''}`)};`;
      return inner.specifiers.map(imported).join('');
    }
    if (inner.type.startsWith('Export')) return '';
    if (inner.id) return this.statement(inner);
    if (inner.type !== 'VariableDeclaration') {
      // It is not made a function, since a `var` in it belongs to the whole program.
      const code = `${node.declaration ? 'module.exports=' : ''}${this.rewrite(inner)}`;
      return `try{if($program.begins(${number})){${code}}}catch($error){$program.fail(${number},${node.loc.start.line},$error)}`;
    }
    const declarator = (/** @type {Syntax} */ { id, init }) => this.copy(id) + (init ? `=${attempt(`(${this.rewrite(init)})`)}` : '');
    return `${inner.kind} ${inner.declarations.map(declarator).join(',')};`;
  }

  /** The body of a function that runs the program and returns what it defined. @param {Syntax} tree */
  program(tree) {
    const code = tree.body.map((/** @type {Syntax} */ node, /** @type {number} */ number) => this.topStatement(node, number));
    const names = new Set(tree.body.flatMap((/** @type {Syntax} */ node) => outlineOf(node.declaration ?? node).gives));
    const defined = [...names].map((name) => `${name}:typeof ${name}==='undefined'?null:${name}`);
    // The inner function lets the program define a Queue of its own.
    return `return (()=>{const $names=[];let $line,$peek;${code.join('\n')}\nreturn {${defined.join(',')}}})()`;
  }
}

/** Whether it can be worked out a second time. @param {Syntax} node */
function isEffectless(node) {
  return within(node).every((part) => /^(Identifier|PrivateIdentifier|ThisExpression|MemberExpression|Literal)$/.test(part.type));
}
