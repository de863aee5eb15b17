// A program that has been compiled, in a machine that no other has touched.

import { MOST_RETURNED_PARTS, resultOf } from '../shared/orders.js';
import { Callable } from './callable.js';
import { Calls } from './calls.js';
import { faultOf } from './faults.js';
import { CollectionMeter } from './meter.js';
import { rehearse } from './rehearsal.js';
import { tree, typed } from './values.js';
import { Halt } from './vm/halt.js';
import { Machine } from './vm/machine.js';
import { textOf } from './vm/strings.js';
import { Watcher } from './watcher.js';

const MAIN = 'main([Ljava/lang/String;)V';

export class Program {
  calls = new Calls();
  /** @type {string | null} */
  file = null;
  hasOpenedFile = false;
  /** Those that have been seen to get their words from a file. @type {Set<Callable>} */
  readers = new Set();
  printed = '';
  mostPrinted = 0;

  /** @param {import('./compiler.js').Compiler} compiler @param {import('../shared/orders.js').Load} order */
  constructor(compiler, order) {
    const { submission, outlines } = compiler.compile(order.source);
    this.jvm = new Machine(compiler.library, { print: (text) => this.print(text), openFile: () => this.openFile(), trace: () => this.calls.trace() });
    const { loader, work } = this.jvm;
    this.jvm.replace({ 'page/Absent': { halt: (setback) => { throw Halt.ofSetback(textOf(setback)); } } });
    for (const outline of outlines) loader.learnersOutlines.set(outline.name, outline);
    this.classes = outlines.map(({ name }) => loader.load(name));
    const { methods, sites, gauges, places } = JSON.parse(submission.translate(loader));
    this.outline = { sites, gauges, statements: [], printed: '', absent: submission.absent(), superseded: submission.superseded() };
    submission.free();

    this.calls.table = places;
    this.meter = new CollectionMeter(gauges.map((/** @type {any} */ gauge) => gauge.kind), order.rates, work);
    this.watcher = new Watcher(this.calls, loader);
    this.recorder = this.watcher.recorder;
    Object.assign(loader.globals, { calls: this.calls, meter: this.meter, watcher: this.watcher });
    /** @type {(() => void)[]} */
    this.unlinkers = methods.map((/** @type {import('./callable.js').Translated} */ method) => {
      const [body, unlink] = loader.evaluate(method.code);
      this.jvm.findMethod(method.class, method.signature).body = body;
      return unlink;
    });
    this.callables = Callable.all(this.jvm, methods);
    this.main = this.classes.findLast((type) => type.methods.has(MAIN));
  }

  describe() {
    const functions = this.callables.map(({ name, parameters }) => ({ name, parameters }));
    const names = this.classes.flatMap((type) => [...type.methods.values()].map((method) => method.name));
    const uncallable = names.filter((name) => this.callables.every(({ method }) => method.name !== name));
    return { ...this.outline, functions, uncallable };
  }

  /** @param {string} text */
  print(text) {
    this.printed += text.slice(0, Math.max(this.mostPrinted - this.printed.length, 0));
  }

  openFile() {
    if (this.file === null) throw new Halt('no_file');
    this.hasOpenedFile = true;
    return this.file;
  }

  /** As if its classes had never been used. */
  forgetStatics() {
    const stateful = this.classes.filter((each) => each.staticFields.length > 0 || each.methods.has('<clinit>()V'));
    for (const type of stateful) {
      Object.assign(type.statics, type.blankStatics());
      type.isReady = false;
      if (type.mirror) type.mirror.$enumConstantDirectory = null;
    }
    if (stateful.length > 0) this.relink();
  }

  /** Makes its code look up its classes and its methods' bodies anew. */
  relink() {
    for (const type of this.classes) this.jvm.loader.stubMethods(type);
    for (const unlink of this.unlinkers) unlink();
  }

  /** @param {string[]} values */
  runMain(values) {
    const strings = this.jvm.arrayOf('[Ljava/lang/String;', values.map((value) => this.jvm.strings.of(value)));
    if (this.main) this.jvm.callStatic(this.main.name, MAIN, strings);
  }

  /** @param {import('../shared/orders.js').Call} order @param {import('../shared/orders.js').Case} which */
  answer(order, which) {
    const callable = this.callables.find((each) => each.fits(which.function, which.arguments));
    if (!callable) throw new Halt('no_list');
    const given = callable.give(which.arguments);
    const hasOnlyEnds = given.length === 2 && callable.parameters.every((each) => each.is_text);
    const receiver = hasOnlyEnds ? rehearse(this, callable.method) : undefined;
    // A new object would lack whatever `main` has read.
    if (callable.maker && !receiver) this.hasOpenedFile = false;
    this.mostPrinted = order.most_printed;
    this.watcher.isOn = order.watching !== null;
    const value = callable.call(given, receiver);
    this.watcher.isOn = false;
    if (this.hasOpenedFile) this.readers.add(callable);
    if (hasOnlyEnds && !this.readers.has(callable)) throw new Halt('no_list', '', []);
    return tree(typed(value, callable.method.descriptor.split(')')[1]), MOST_RETURNED_PARTS);
  }

  /** @type {import('../shared/orders.js').Program['runCase']} */
  runCase(order, which, isFresh, send) {
    const { meter, watcher, calls } = this;
    Object.assign(this, { file: which.file, hasOpenedFile: false, printed: '', mostPrinted: 0 });
    if (isFresh) this.forgetStatics();
    watcher.blamed = null;
    calls.depth = 0;
    this.jvm.heap.beginCase();
    this.recorder.start(order.watching, send);
    meter.start(which.limits);
    let outcome;
    try {
      outcome = { value: this.answer(order, which) };
    } catch (error) {
      outcome = { fault: this.faultOf(error) };
    }
    watcher.isOn = false;
    return resultOf(outcome, order, this);
  }

  /** @param {unknown} error */
  faultOf(error) {
    const frames = this.calls.trace();
    this.meter.isStopped ||= error instanceof Halt && error.kind === 'stopped';
    const fault = faultOf(this.meter.isStopped ? new Halt('stopped') : error, frames);
    return { ...fault, variables: this.recorder.variablesIn(this.watcher.blamed?.peek) };
  }
}
