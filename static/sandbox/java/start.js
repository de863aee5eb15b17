// Starts the runner for Java. static/sandbox/worker.js says what a language must give.

import { OrderTaker } from '../shared/orders.js';
import { Compiler } from './compiler.js';
import { faultOf } from './faults.js';

export { Program } from './program.js';

/** The first compilation translates most of javac. It is made while the learner is still typing, and off their clock. */
const WARM_UP = 'int f(List<String> words) { for (String word : new HashSet<>(words)) if (word.isEmpty()) return 1; return 0; }';
/** A copy of the runtime is never freed, so the worker is replaced after this many. */
const MOST_PROGRAMS = 20;

/** @param {Pick<import('../worker.js').Means, 'files' | 'importFile'>} means */
export async function startCompiler({ files, importFile }) {
  /** @type {import('./compiler.js').Translator} */
  const translator = await importFile('jvm.js');
  await translator.default({ module_or_path: files.get('jvm_bg.wasm') ?? '' });
  const compiler = new Compiler(translator, new translator.ClassLibrary(files.get('classes.jar') ?? new Uint8Array()));
  files.delete('classes.jar');
  compiler.compile(WARM_UP).submission.free();
  return compiler;
}

/** @type {import('../worker.js').Start} */
export async function start(means) {
  const compiler = await startCompiler(means);
  // An engine tunes code to the objects that it meets. Code that has met those of many machines is several times slower.
  const freshCopy = async () => /** @type {typeof import('./program.js')} */ (await means.importFile('java.js'));
  let runtime = await freshCopy();
  let programs = 0;
  const taker = new OrderTaker(means.post, (order) => new runtime.Program(compiler, order), faultOf);
  return {
    run: (order) => taker.run(order),
    // A program can reach nothing but its own machine.
    async forget() {
      taker.program = null;
      runtime = await freshCopy();
      return ++programs < MOST_PROGRAMS;
    },
  };
}
