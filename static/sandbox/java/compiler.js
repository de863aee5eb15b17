// OpenJDK's javac, in a machine of its own. No program runs in that machine, so it is kept from one to the next.

import { Halt } from './vm/halt.js';
import { Machine } from './vm/machine.js';
import { textOf } from './vm/strings.js';
import { no, nothing } from './vm/natives/family.js';

/**
 * @typedef {typeof import('../../../target/java/site/jvm.js')} Translator
 * @typedef {{ submission: InstanceType<Translator['Submission']>, outlines: import('./vm/java-class.js').Outline[] }} Compiled
 */

/** Each takes out what needed the parts that the one before took out. */
const MOST_ATTEMPTS = 5;
/** Our own, beside javac's flags for a range. */
const LOOP_FLAG = 0x8000;

/**
 * Writes which code belongs to which statement, in offsets. javac's own writer drops any column past the 1,023rd, and
 * fails on record patterns. crates/jvm/src/class/method.rs reads the table.
 * @param {Machine} jvm @returns {import('./vm/java-class.js').Body}
 */
function rangeWriter(jvm) {
  const trees = 'com/sun/tools/javac/tree';
  return function (buffer) {
    let count = 0;
    for (let rest = this.$entries.$elems; rest.$tail !== null; rest = rest.$tail) {
      const { $tree: tree, $startPc: startPc, $endPc: endPc, $flags: flags } = rest.$head;
      if (startPc === endPc || !tree[`is ${trees}/JCTree`]) continue;
      const start = jvm.callStatic(`${trees}/TreeInfo`, `getStartPos(L${trees}/JCTree;)I`, tree);
      const end = jvm.callStatic(`${trees}/TreeInfo`, `getEndPos(L${trees}/JCTree;L${trees}/EndPosTable;)I`, tree, this.$endPosTable);
      if (start < 0) continue;
      for (const pc of [startPc, endPc - 1]) buffer['appendChar(I)V'](pc);
      for (const offset of [start, Math.max(start, end)]) buffer['appendInt(I)V'](offset);
      buffer['appendChar(I)V'](tree.type.simpleName.endsWith('Loop') ? flags | LOOP_FLAG : flags);
      count++;
    }
    return count;
  };
}

export class Compiler {
  /** @type {{ code: string, message: string, qualified: string, line: number, offset: number }[]} */
  errors = [];
  /** @type {Uint8Array[]} */
  classes = [];

  /** @param {Translator} translator @param {import('./vm/loader.js').ClassLibrary} library */
  constructor(translator, library) {
    this.translator = translator;
    this.library = library;
    const jvm = new Machine(library, { print: nothing, openFile: () => '', trace: () => [] });
    this.jvm = jvm;
    jvm.replace({
      'page/Driver': {
        report: (code, message, qualified, line, offset) =>
          this.errors.push({ code: textOf(code), message: textOf(message), qualified: textOf(qualified), line, offset }),
      },
      'page/HeldFile': {
        classesIn: (folder) => jvm.arrayOf('[Ljava/lang/String;', library.classesIn(textOf(folder)).map((name) => jvm.literal(name))),
        read: (name) => jvm.arrayOf('[B', new Int8Array(library.read(textOf(name)) ?? [])),
        write: (bytes) => this.classes.push(Uint8Array.from(bytes.items)),
      },
      'com/sun/tools/javac/jvm/CRTable': { writeCRT: rangeWriter(jvm) },
      'com/sun/tools/javac/file/JRTIndex': { isAvailable: no },
    });
  }

  /** @param {string} source @returns {Compiled} */
  compile(source) {
    const submission = new this.translator.Submission(source, this.library);
    try {
      for (let attempt = 0; attempt < MOST_ATTEMPTS; attempt++) {
        Object.assign(this, { errors: [], classes: [] });
        this.jvm.heap.beginCase();
        this.jvm.callStatic('page/Driver', 'compile(Ljava/lang/String;)V', this.jvm.strings.of(submission.text()));
        if (this.errors.length === 0) return { submission, outlines: this.classes.map((bytes) => JSON.parse(submission.addClass(bytes))) };
        const setback = submission.revise(JSON.stringify(this.errors));
        if (setback) throw Halt.ofSetback(setback);
      }
      throw new Halt('missing', submission.absent().join(', '), [this.errors[0].line]);
    } catch (error) {
      submission.free();
      throw error;
    }
  }
}
