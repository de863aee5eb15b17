// A program that has been compiled, and what it finds around it.

import { MOST_FAULT_LINES, MOST_RETURNED_PARTS, resultOf } from '../shared/orders.js';
import { MOST_TEXT } from '../shared/trees.js';
import { ArrayMeter } from './meter.js';
import { call, functionsIn, hasOwnCode } from './outline.js';
import { MODULES, NAMES } from './provided.js';
import { ScriptRecorder } from './recorder.js';
import { Rewriter } from './rewriter.js';
import { LostValue, standInFor } from './stand-in.js';
import { outlineOf, parseProgram } from './syntax.js';
import { shown, tree } from './values.js';

/**
 * @typedef {import('./recorder.js').Peek} Peek
 * @typedef {import('../shared/orders.js').Load} Load
 */

const GIVEN_NAMES = [...Object.keys(NAMES), '$meter', '$recorder', '$program', 'module', 'exports', 'require', 'console', 'setTimeout', 'setInterval', '__dirname'];
const USUAL_GLOBALS = new Set(Object.keys(globalThis));

class MissingModule extends Error {}
class MissingFile extends Error {}

export class Program {
  recorder = new ScriptRecorder();
  /** @type {Map<string, any>} */
  defined = new Map();
  /** @type {string | null} */
  file = null;
  printed = '';
  mostPrinted = 0;
  /** @type {{ error: unknown, lines: number[], peek?: Peek } | null} */
  blamed = null;
  /** How the top level is being run. There is none once it is over. @type {{ leftOut: number[], isPartOfCase: boolean } | null} */
  loading = null;
  /** The first fault of each top-level statement that has had one. @type {unknown[]} */
  faults = [];

  /** @param {Load} order */
  constructor(order) {
    this.order = order;
    this.syntax = parseProgram(order.source);
    this.rewriter = new Rewriter(order.source, false);
    // Reporting is slow, so there are two builds.
    this.plain = new Function(...GIVEN_NAMES, this.rewriter.program(this.syntax));
    this.watched = new Function(...GIVEN_NAMES, new Rewriter(order.source, true).program(this.syntax));
    this.meter = new ArrayMeter(this.rewriter.gauges.map(({ kind }) => kind), order.rates);
  }

  /** Each function that an error leaves adds its line, the innermost first. @param {unknown} error @param {number} line @param {Peek} [peek] */
  blame(error, line, peek) {
    if (!this.blamed || this.blamed.error !== error) this.blamed = { error, lines: [], peek };
    if (this.blamed.lines.length < MOST_FAULT_LINES) this.blamed.lines.push(line);
    return error;
  }

  /** @param {unknown} error */
  faultOf(error) {
    const { name, message } = error instanceof Error ? error : { name: 'Error', message: shown(error) };
    return {
      kind: this.meter.isStopped ? 'stopped' : kindOf(error),
      name: String(name),
      // An engine quotes the rewritten program.
      message: String(message).replace(/\$(meter|recorder)\.\w+\(\.\.\.\)/g, '(…)').slice(0, MOST_TEXT),
      needed: error instanceof LostValue ? error.statement : null,
      lines: this.blamed?.lines ?? [],
      variables: this.recorder.variablesIn(this.blamed?.peek),
    };
  }

  /** @param {string} name */
  require(name) {
    const readFileSync = (/** @type {string} */ path) => {
      if (this.file === null) throw new MissingFile(`No such file: ${path}`);
      return this.file;
    };
    if (/^(node:)?fs$/.test(name)) return { readFileSync, existsSync: () => this.file !== null };
    // Every path leads to the one file.
    if (/^(node:)?path$/.test(name)) return { join: String, resolve: String };
    if (Object.hasOwn(MODULES, name)) return MODULES[name];
    throw new MissingModule(name);
  }

  /** Whether a top-level statement is to be run. @param {number} statement */
  begins(statement) {
    if (!this.loading?.isPartOfCase) this.meter.start(this.order.limits);
    return !this.loading?.leftOut.includes(statement);
  }

  /** A top-level statement that fails is passed over. @param {number} statement @param {number} line @param {unknown} error */
  fail(statement, line, error) {
    if (this.loading?.isPartOfCase && this.meter.isStopped) throw error;
    this.faults[statement] ??= this.faultOf(this.blame(error, line));
  }

  /** Works out a value of the top level. @param {number} statement @param {number} line @param {() => unknown} action */
  attempt(statement, line, action) {
    try {
      if (this.begins(statement)) return action();
    } catch (error) {
      this.fail(statement, line, error);
    }
    return standInFor(statement, () => this.loading !== null);
  }

  /** Where the program reads its words from a file, this is part of the case. @param {Function} build @param {number[]} leftOut @param {boolean} isPartOfCase */
  runTopLevel(build, leftOut, isPartOfCase) {
    this.loading = { leftOut, isPartOfCase };
    // A name that is assigned without being declared would outlive its case.
    for (const name of Object.keys(globalThis)) {
      if (!USUAL_GLOBALS.has(name)) Reflect.deleteProperty(globalThis, name);
    }
    const print = (/** @type {unknown[]} */ ...values) => {
      const room = this.mostPrinted - this.printed.length;
      if (room > 0) this.printed += `${values.map(shown).join(' ')}\n`.slice(0, room);
    };
    const module = { exports: /** @type {any} */ ({}) };
    /** @type {Record<string, unknown>} */
    const given = {
      ...NAMES,
      $meter: this.meter,
      $recorder: this.recorder,
      $program: this,
      module,
      exports: module.exports,
      require: this.require.bind(this),
      console: new Proxy({}, { get: () => print }),
      // Nothing of a program may run after its order is done.
      setTimeout() {},
      setInterval() {},
      __dirname: '.',
    };
    const defined = build(...GIVEN_NAMES.map((name) => given[name]));
    const exported = typeof module.exports === 'function' ? { exports: module.exports } : module.exports;
    this.defined = new Map(Object.entries({ ...exported, ...defined }).filter(([, value]) => hasOwnCode(value)));
    this.loading = null;
  }

  describe() {
    Object.assign(this, { file: this.order.file, mostPrinted: this.order.most_printed });
    this.runTopLevel(this.plain, [], false);
    /** @type {object[]} */
    const outlines = this.syntax.body.map((/** @type {any} */ node) => outlineOf(node.declaration ?? node));
    const statements = outlines.map((outline, statement) => ({ ...outline, fault: this.faults[statement] }));
    const { sites, gauges } = this.rewriter;
    return { functions: functionsIn(this.defined, this.order.source), sites, gauges, statements, printed: this.printed };
  }

  /** @type {import('../shared/orders.js').Program['runCase']} */
  runCase(order, which, isFresh, send) {
    const { meter, recorder } = this;
    Object.assign(this, { file: which.file, printed: '', mostPrinted: 0, blamed: null });
    recorder.start(null, send);
    meter.start(which.limits);
    let outcome;
    try {
      if (isFresh) this.runTopLevel(order.watching ? this.watched : this.plain, order.left_out, which.file !== null);
      if (which.file === null) meter.start(which.limits);
      recorder.start(order.watching, send);
      Object.assign(this, { mostPrinted: order.most_printed, blamed: null });
      const value = call(this.defined, which.function, which.arguments.map((each) => (each.set ? new Set(each.set) : each)));
      // The program may have caught the stop, and returned.
      outcome = meter.isStopped ? { fault: this.faultOf(null) } : { value: tree(value, MOST_RETURNED_PARTS) };
    } catch (error) {
      outcome = { fault: this.faultOf(error) };
    }
    return resultOf(outcome, order, this);
  }
}

/** Engines tell these apart only by their words. @param {unknown} error */
function kindOf(error) {
  if (error instanceof MissingModule) return 'missing';
  if (error instanceof MissingFile) return 'no_file';
  const text = error instanceof Error || typeof error === 'string' ? String(error) : '';
  if (/call stack size|too much recursion/i.test(text)) return 'out_of_stack';
  return /out of memory|allocation|invalid string length|maximum size exceeded/i.test(text) ? 'out_of_memory' : 'raised';
}
