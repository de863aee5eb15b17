// Loads a learner's JavaScript program, calls it, and reports what it does.
// It judges nothing. src/judge/protocol.rs describes the request and the messages.

/**
 * @typedef {{ turns: number, milliseconds: number }} Limits
 * @typedef {{ function: string, arguments: unknown[], is_set: boolean, word_length: number, limits: Limits }} Case
 * @typedef {{ source: string, cases: Case[], watched: number[] | null, is_fresh: boolean, loading: Limits,
 *   milliseconds: number, most_stops: number, most_printed: number, most_items: number, most_site_events: number
 * }} Request
 * @typedef {{ name: string, message: string, line: number | null }} Fault
 * @typedef {{ type: string, start: number, end: number, [field: string]: any }} Syntax A node of acorn's tree.
 * @typedef {(source: string, options: any) => any} Parse
 * @typedef {(kind: string, content: unknown) => void} Send
 */

const TURNS_BETWEEN_CHECKS = 32;
const EVENTS_IN_BATCH = 2000;
const MOST_ITEMS = 50_000;
const MOST_TEXT = 300;
// One built-in call can fill more memory than a tab has, and no turn would be counted.
const MOST_CELLS = 200_000_000;
const APPENDING_METHODS = new Set(['push', 'unshift', 'enqueue', 'offer', 'pushBack', 'pushFront', 'insert', 'append']);
const ADDING_METHODS = new Set(['add', 'set']);
const TAKING_METHODS = new Set(['shift', 'pop', 'dequeue', 'popFront']);

/** LeetCode provides these classes, from the datastructures-js packages. This is the part that searches use. */
class Queue {
  /** @param {Iterable<any>} [items] */
  constructor(items = []) { this.items = [...items]; }
  /** @param {any[]} items */
  static fromArray(items) { return new this(items); }
  /** @param {any} item */
  enqueue(item) { this.items.push(item); return this; }
  /** @param {any} item */
  push(item) { return this.enqueue(item); }
  dequeue() { return this.items.shift() ?? null; }
  pop() { return this.dequeue(); }
  front() { return this.items[0] ?? null; }
  back() { return this.items.at(-1) ?? null; }
  size() { return this.items.length; }
  isEmpty() { return this.items.length === 0; }
  toArray() { return [...this.items]; }
  clear() { this.items = []; }
}

class Deque extends Queue {
  /** @param {any} item */
  pushBack(item) { return this.enqueue(item); }
  /** @param {any} item */
  pushFront(item) { this.items.unshift(item); return this; }
  popFront() { return this.dequeue(); }
  popBack() { return this.items.pop() ?? null; }
}

class PriorityQueue extends Queue {
  /** @param {any} [order] A comparison, or an object that has one as `compare`. */
  constructor(order) {
    super();
    /** @type {(first: any, second: any) => number} */
    this.compare = order?.compare ?? order;
  }

  /** @param {any} item */
  enqueue(item) {
    let place = this.items.length;
    while (place > 0 && this.compare(this.items[place - 1], item) > 0) place--;
    this.items.splice(place, 0, item);
    return this;
  }
}

class MinPriorityQueue extends PriorityQueue {
  /** @param {any} [priority] A function of an item, or an object that has one as `priority` or has `compare`. */
  constructor(priority = (/** @type {any} */ item) => item) {
    const of = priority.priority ?? priority;
    super(priority.compare ?? ((/** @type {any} */ a, /** @type {any} */ b) => (of(a) > of(b) ? 1 : 0)));
  }
}

const LIBRARY = { Queue, Deque, PriorityQueue, MinPriorityQueue };

/** Rewrites the source so that loops and functions count their turns, and the watched sites report their values. */
class Rewriter {
  /** @param {string} source @param {number[] | null} watched */
  constructor(source, watched) {
    this.source = source;
    this.watched = watched;
    /** @type {{ kind: string, line: number, name: string, is_in_loop: boolean }[]} */
    this.sites = [];
    this.loops = 0;
    /** The names that the top level defines. @type {Set<string>} */
    this.names = new Set();
  }

  /**
   * Sites have the same numbers whichever of them are watched.
   * @param {string} kind @param {Syntax} at @param {string} code @param {string} [name]
   */
  seen(kind, at, code, name = '') {
    const site = this.sites.push({ kind, line: at.loc.start.line, name, is_in_loop: this.loops > 0 }) - 1;
    const isWatched = this.watched === null || this.watched.includes(site);
    return isWatched ? `$ladder.${kind === 'return' ? 'leave' : 'see'}(${site},(${code}))` : code;
  }

  /** Calls that report the names in a pattern. @param {Syntax} pattern */
  bindings(pattern) {
    const calls = namesIn(pattern).map((name) => this.seen('bind', name, name.name, name.name));
    return calls.filter((call) => call.startsWith('$ladder.'));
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
        return makesArray(node) ? `$ladder.made(${this.call(node)})` : this.call(node);
      case 'NewExpression':
        return makesArray(node) ? `$ladder.made(${this.copy(node)})` : this.copy(node);
      case 'ReturnStatement':
        return this.copy(node, (value) => this.returned(value));
      default:
        return this.copy(node);
    }
  }

  /** Engines do not agree on the lines in a stack trace, so each function keeps its own. @param {Syntax} node */
  statement(node) {
    return `$line=${node.loc.start.line};${this.rewrite(node)};`;
  }

  /** @param {Syntax} node */
  functionBody(node) {
    const calls = node.params.flatMap((/** @type {Syntax} */ parameter) => this.bindings(parameter));
    const body = node.expression ? `return (${this.rewrite(node.body)});` : this.rewrite(node.body);
    const opening = `let $line=${node.loc.start.line};try{$ladder.turn();${calls.join(';')};`;
    return `{${opening}${body}}catch($error){throw $ladder.blame($error,$line)}}`;
  }

  /** @param {Syntax} node */
  loop(node) {
    const line = `$line=${node.loc.start.line}`;
    this.loops++;
    const calls = node.left ? this.bindings(node.left.declarations?.[0].id ?? node.left) : [];
    const code = this.copy(node, (child) => {
      if (child === node.body) return `{${line};$ladder.turn();${calls.join(';')};${this.statement(child)}}`;
      return child === node.test ? `(${line},${this.rewrite(child)})` : this.rewrite(child);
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
      return calls.length > 0 ? `$ladder.first(${code},${calls.join(',')})` : code;
    }
    /** @param {Syntax} part */
    const added = (part) => this.seen('add', part, this.rewrite(part));
    /** @param {Syntax} part */
    const keyed = (part) => (target.computed && part === target.property ? added(part) : this.rewrite(part));
    return this.copy(node, (child) => (child === target ? this.copy(target, keyed) : added(child)));
  }

  /** @param {Syntax} node */
  call(node) {
    const method = node.callee.property?.name;
    if (TAKING_METHODS.has(method) && !node.optional && !node.callee.optional) {
      return this.seen('bind', node, this.copy(node));
    }
    const isAdding = ADDING_METHODS.has(method);
    if (!isAdding && !APPENDING_METHODS.has(method)) return this.copy(node);
    /** @param {Syntax} value */
    const put = (value) => this.seen(isAdding ? 'add' : 'append', value, this.rewrite(value));
    return this.copy(node, (child) => {
      if (child === node.callee) return this.rewrite(child);
      return child.type === 'SpreadElement' ? this.copy(child, put) : put(child);
    });
  }

  /** @param {Syntax} value */
  returned(value) {
    // The line that worked the answer out says more than one that hands it on.
    if (value.type === 'CallExpression') return this.rewrite(value);
    return ` ${this.seen('return', value, this.rewrite(value), counterIn(value))}`;
  }

  /** A statement that fails is skipped, since it is usually a test call or a require. @param {Syntax} node */
  topStatement(node) {
    const line = node.loc.start.line;
    /** @type {Syntax} */
    const inner = node.declaration ?? node;
    if (/^(Import|Export)/.test(inner.type)) return '';
    if (inner.id) {
      this.names.add(inner.id.name);
      return this.statement(inner);
    }
    if (inner.type !== 'VariableDeclaration') {
      for (const name of namesIn(inner.expression?.left)) this.names.add(name.name);
      const code = node.declaration ? `module.exports=${this.rewrite(inner)}` : this.rewrite(inner);
      return `$ladder.attempt(${line},()=>{${code}});`;
    }
    const declarators = inner.declarations.map((/** @type {Syntax} */ { id, init }) => {
      for (const name of namesIn(id)) this.names.add(name.name);
      return this.copy(id) + (init ? `=$ladder.attempt(${line},()=>(${this.rewrite(init)}))` : '');
    });
    return `${inner.kind} ${declarators.join(',')};`;
  }

  /** The body of a function that runs the program and returns what it defined. @param {Syntax} tree */
  program(tree) {
    const code = tree.body.map((/** @type {Syntax} */ node) => this.topStatement(node)).join('\n');
    const defined = [...this.names].map((name) => `${name}:typeof ${name}==='undefined'?null:${name}`);
    // The inner function lets the program define a Queue of its own.
    return `return (()=>{let $line;${code}\nreturn {${defined.join(',')}}})()`;
  }
}

/** @param {Syntax} node @returns {Syntax[]} */
function childrenOf(node) {
  const children = Object.values(node).flat().filter((child) => typeof child?.type === 'string');
  return children.sort((first, second) => first.start - second.start || second.end - first.end);
}

/** As `new Array(n)`, `new Uint8Array(n)` and `Array.from(…)` do. @param {Syntax} node */
function makesArray({ callee }) {
  return /Array$/.test((callee.property?.name === 'from' ? callee.object : callee).name ?? '');
}

/** The names that a pattern binds. @param {Syntax | null | undefined} pattern @returns {Syntax[]} */
function namesIn(pattern) {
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

/** The name in `steps` or `steps + 1`. @param {Syntax} node @returns {string} */
function counterIn(node) {
  if (node.type === 'BinaryExpression') return counterIn(node.left) || counterIn(node.right);
  return node.type === 'Identifier' ? node.name : '';
}

/** @param {unknown} value @returns {unknown[]} */
function partsOf(value) {
  if (typeof value !== 'object' || value === null || ArrayBuffer.isView(value)) return [];
  if (Array.isArray(value)) return value.slice(0, MOST_ITEMS);
  if (value instanceof Set || value instanceof Map) return [...value.keys()].slice(0, MOST_ITEMS);
  const fields = Object.values(value);
  const isRecord = fields.some((field) => typeof field === 'string' || Array.isArray(field));
  return (isRecord ? fields : [...Object.keys(value), ...fields]).slice(0, MOST_ITEMS);
}

/**
 * The strings of the words' length that lie nearest to the surface of a value.
 * @param {unknown} value @param {number} length @param {number} depth @returns {string[]}
 */
function wordsIn(value, length, depth) {
  if (typeof value === 'string') return [...value.slice(0, 2 * length + 1)].length === length ? [value] : [];
  const parts = depth < 3 ? partsOf(value) : [];
  const texts = parts.filter((part) => typeof part === 'string');
  const words = texts.filter((text) => wordsIn(text, length, depth).length > 0);
  if (words.length > 0) return words;
  if (parts.length === length && texts.length === length && texts.join('').length === length) return [texts.join('')];
  return parts.flatMap((part) => wordsIn(part, length, depth + 1));
}

/** @param {unknown} value */
function numbersIn(value) {
  const parts = typeof value === 'number' ? [value] : partsOf(value);
  return parts.filter((part) => typeof part === 'number' && part === (part | 0));
}

/** A returned value as JSON. @param {unknown} value @param {{ items: number }} room @returns {unknown} */
function plain(value, room, depth = 0) {
  if (value === null || Number.isFinite(value)) return value;
  if (typeof value === 'string') return value.slice(0, MOST_TEXT);
  if (!(Array.isArray(value) || value instanceof Set) || depth >= 3) return { text: shown(value).slice(0, MOST_TEXT) };
  const parts = (Array.isArray(value) ? value : [...value]).slice(0, Math.max(room.items, 0));
  room.items -= parts.length;
  return parts.map((part) => plain(part, room, depth + 1));
}

/** A value as console.log shows it, roughly. @param {unknown} value */
function shown(value) {
  if (typeof value !== 'object' || value instanceof Error) return String(value);
  try {
    return JSON.stringify(value, (_, part) => (part instanceof Set || part instanceof Map ? [...part] : part));
  } catch {
    return '[an object that holds itself]';
  }
}

/** What the rewritten program calls, as `$ladder`. */
class Monitor {
  /** @param {Request} request @param {Send} send */
  constructor(request, send) {
    this.request = request;
    this.send = send;
    this.printed = '';
    /** @type {Fault[]} */
    this.skipped = [];
    /** The lines of the top-level statements that failed. @type {Set<number>} */
    this.failedLines = new Set();
    this.call = newCall(request.loading, 0, 0);
  }

  turn() {
    const { call } = this;
    if (++call.turns <= call.nextCheck) return;
    if (call.turns > call.limits.turns || Date.now() - call.began > call.limits.milliseconds) {
      call.isStopped = true;
      throw new Error('Stopped');
    }
    // Memory can double at every turn, so the first turns are all checked.
    call.nextCheck = call.turns + Math.min(call.turns >> 3, TURNS_BETWEEN_CHECKS);
  }

  /** @param {any} array */
  made(array) {
    this.call.cells += Number(array?.length) || 0;
    if (this.call.cells <= MOST_CELLS) return array;
    this.call.isStopped = true;
    throw new Error('Stopped');
  }

  /** @template T @param {number} site @param {T} value */
  see(site, value) {
    const { call } = this;
    const count = call.counts[site] ?? 0;
    if (call.room <= 0 || count >= this.request.most_site_events) return value;
    call.counts[site] = count + 1;
    const words = wordsIn(value, call.wordLength, 0);
    const items = words.length > 0 ? words : numbersIn(value);
    call.room -= items.length;
    if (items.length > 0 && call.events.push([site, items]) >= EVENTS_IN_BATCH) this.flush();
    return value;
  }

  /** @template T @param {number} site @param {T} value */
  leave(site, value) {
    this.call.returnSite = site;
    return value;
  }

  /** @template T @param {T} value */
  first(value) {
    return value;
  }

  /**
   * The innermost function is the first to catch an error, so its line is kept.
   * @param {unknown} error @param {number} line
   */
  blame(error, line) {
    if (this.call.blamed?.error !== error) this.call.blamed = { error, line };
    return error;
  }

  /** @param {number} line @param {() => unknown} action */
  attempt(line, action) {
    this.call = newCall(this.request.loading, 0, 0);
    try {
      if (!this.failedLines.has(line)) return action();
    } catch (error) {
      this.skipped.push(this.faultOf(this.blame(error, line)));
      this.failedLines.add(line);
    }
    // Any pattern can take this apart.
    return [];
  }

  /** @param {unknown} error @returns {Fault} */
  faultOf(error) {
    const name = this.call.isStopped ? 'Stopped' : error instanceof Error ? error.name : 'Error';
    const message = error instanceof Error ? error.message : shown(error);
    return { name, message: String(message).slice(0, MOST_TEXT), line: this.call.blamed?.line ?? null };
  }

  flush() {
    if (this.call.events.length > 0) this.send('events', this.call.events.splice(0));
  }

  /** @param {unknown[]} values */
  print(values) {
    const room = this.request.most_printed - this.printed.length;
    if (room > 0) this.printed += `${values.map(shown).join(' ')}\n`.slice(0, room);
  }

  takePrinted() {
    const { printed } = this;
    this.printed = '';
    return printed;
  }
}

/** The state of one call of the program. @param {Limits} limits @param {number} wordLength @param {number} room */
function newCall(limits, wordLength, room) {
  return {
    limits,
    wordLength,
    room,
    began: Date.now(),
    turns: 0,
    cells: 0,
    nextCheck: 0,
    isStopped: false,
    counts: /** @type {number[]} */ ([]),
    events: /** @type {unknown[]} */ ([]),
    returnSite: /** @type {number | null} */ (null),
    blamed: /** @type {{ error: unknown, line: number } | null} */ (null),
  };
}

/** @param {string} source @param {Parse} parse @returns {Syntax} */
function parseProgram(source, parse) {
  const options = { ecmaVersion: 'latest', locations: true, preserveParens: true, allowReturnOutsideFunction: true };
  // A module's imports and exports, without its strictness.
  return parse(source, { ...options, allowImportExportEverywhere: true });
}

/** Runs the top level, and returns its functions and classes by name. @param {string} code @param {Monitor} monitor */
function load(code, monitor) {
  const print = (/** @type {unknown[]} */ ...values) => monitor.print(values);
  const module = { exports: /** @type {any} */ ({}) };
  const given = {
    ...LIBRARY,
    $ladder: monitor,
    module,
    exports: module.exports,
    console: new Proxy({}, { get: () => print }),
    // Nothing of a program may run after its request is done.
    setTimeout() {},
    setInterval() {},
    require(/** @type {string} */ name) {
      if (name.startsWith('@datastructures-js/')) return LIBRARY;
      throw new Error(`There is no module ${name} here`);
    },
  };
  const defined = new Function(...Object.keys(given), code)(...Object.values(given));
  const exported = typeof module.exports === 'function' ? { exports: module.exports } : module.exports;
  return new Map(Object.entries({ ...exported, ...defined }).filter(([, value]) => typeof value === 'function'));
}

/** @param {Function} callable */
function parametersOf(callable) {
  const text = String(callable).replace(/\/\*.*?\*\/|\/\/[^\n]*/gs, '');
  const list = text.startsWith('class') ? /constructor\s*\(([^)]*)\)/.exec(text) : /\(([^)]*)\)/.exec(text);
  return (list?.[1] ?? '').split(',').map((parameter) => parameter.split('=')[0].trim()).filter(Boolean);
}

/** A class that must be given the words has them among its methods' parameters. @param {Map<string, any>} defined */
function functionsIn(defined) {
  const functions = [];
  for (const [name, value] of defined) {
    if (Object.hasOwn(LIBRARY, name)) continue;
    if (!String(value).startsWith('class')) {
      const parameters = parametersOf(value);
      // JavaScript lets a function leave its arguments unnamed, and LeetCode passes three all the same.
      while (['ladderLength', 'findLadders'].includes(name) && parameters.length < 3) parameters.push('');
      functions.push({ name, parameters, required: value.length });
    }
    for (const owner of [value, value.prototype ?? {}]) {
      const first = owner === value ? [] : parametersOf(value).slice(0, value.length);
      for (const [key, { value: method }] of Object.entries(Object.getOwnPropertyDescriptors(owner))) {
        if (typeof method !== 'function' || key === 'constructor') continue;
        const parameters = [...first, ...parametersOf(method)];
        functions.push({ name: `${name}.${key}`, parameters, required: first.length + method.length });
      }
    }
  }
  return functions;
}

/** @param {Map<string, any>} defined @param {Case} request */
function callFunction(defined, request) {
  const values = request.arguments.map((value) => (request.is_set && Array.isArray(value) ? new Set(value) : value));
  const [name, method] = request.function.split('.');
  const owner = defined.get(name);
  if (!method) return owner(...values);
  if (Object.hasOwn(owner, method)) return owner[method](...values);
  return new owner(...values.slice(0, owner.length))[method](...values.slice(owner.length));
}

/** @param {Map<string, any>} defined @param {Case} request @param {Monitor} monitor */
function runCase(defined, request, monitor) {
  const call = newCall(request.limits, request.word_length, monitor.request.most_items);
  monitor.call = call;
  let outcome;
  try {
    outcome = { value: plain(callFunction(defined, request), { items: MOST_ITEMS }) };
  } catch (error) {
    outcome = { fault: monitor.faultOf(error) };
  }
  monitor.flush();
  return {
    ...outcome,
    is_stopped: call.isStopped,
    is_cut_short: call.room <= 0,
    return_site: call.returnSite,
    turns: call.turns,
    cells: call.cells,
    milliseconds: Math.max(Date.now() - call.began, 0),
    printed: monitor.takePrinted(),
  };
}

/** A name that is assigned without being declared would outlive its program. @param {Set<string>} kept */
function forgetGlobals(kept) {
  for (const name of Object.keys(globalThis)) {
    if (!kept.has(name)) Reflect.deleteProperty(globalThis, name);
  }
}

/** @param {Request} request @param {Send} send @param {Parse} parse @param {Set<string>} globalNames */
function serve(request, send, parse, globalNames) {
  const monitor = new Monitor(request, send);
  const rewriter = new Rewriter(request.source, request.watched);
  let code;
  let defined;
  try {
    code = rewriter.program(parseProgram(request.source, parse));
    defined = load(code, monitor);
  } catch (error) {
    const fault = monitor.faultOf(error);
    const line = /** @type {any} */ (error)?.loc?.line ?? fault.line;
    send('unloadable', { ...fault, message: fault.message.replace(/ \(\d+:\d+\)$/, ''), line });
    return;
  }
  const { skipped } = monitor;
  send('loaded', { functions: functionsIn(defined), sites: rewriter.sites, skipped, printed: monitor.takePrinted() });

  const deadline = Date.now() + request.milliseconds;
  let stops = 0;
  for (const each of request.cases) {
    if (request.is_fresh) {
      forgetGlobals(globalNames);
      defined = load(code, monitor);
      monitor.takePrinted();
    }
    const result = runCase(defined, each, monitor);
    send('result', result);
    if (result.is_stopped) stops++;
    if (stops >= request.most_stops || Date.now() > deadline) break;
  }
}

/**
 * Carries out one request of the judge, and posts its messages as they arise.
 * @param {string} request @param {(message: string) => void} post @param {Parse} parse Acorn's.
 */
export function run(request, post, parse) {
  // Text that was cut may end in half of a character, which is not valid in a message.
  const mend = (/** @type {string} */ text) => text.replace(/(?<!\\)\\ud[89a-f][0-9a-f]{2}/g, '?');
  const globalNames = new Set(Object.keys(globalThis));
  try {
    serve(JSON.parse(request), (kind, content) => post(mend(JSON.stringify({ [kind]: content }))), parse, globalNames);
  } finally {
    forgetGlobals(globalNames);
  }
}
