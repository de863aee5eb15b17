/** Ends a case at once. It is no Java exception, so no `catch` or `finally` of the program's sees it. */
export class Halt extends Error {
  /** @param {'missing' | 'no_input' | 'no_file' | 'no_list' | 'exited' | 'stopped' | 'compile'} kind @param {number[]} [lines] */
  constructor(kind, message = '', lines) {
    super(message);
    this.kind = kind;
    this.lines = lines;
  }

  /** @param {string} json As crates/jvm/src/source/errors.rs writes it. */
  static ofSetback(json) {
    const { kind, message, line } = JSON.parse(json);
    return new Halt(kind, message, [line]);
  }
}

/** Engines differ in what they throw when their stack is full. @param {unknown} error */
export function isOverflow(error) {
  return error instanceof RangeError || (error instanceof Error && error.name === 'InternalError');
}

// About 64 kB of arguments.
const HEADROOM = new Array(8192).fill(0);

/** Overflows now, and not in the translator, whose memory would be left half changed. */
export function requireHeadroom() {
  Reflect.apply(() => {}, null, HEADROOM);
}
