// A method that takes only the two words may rely on `main` to read the list, so `main` is run up to its first call.

/**
 * @typedef {import('./vm/java-class.js').JavaObject} JavaObject
 * @typedef {import('./vm/java-class.js').Method} Method
 */

/** No `catch` of the program's sees it. */
class Reached extends Error {}

/**
 * Gives the object on which `main` called the method or, failing that, the last that it made of that class.
 * However `main` ends is no fault of the program's, since its arguments are made up.
 * @param {import('./program.js').Program} program @param {Method} method @returns {JavaObject}
 */
export function rehearse(program, method) {
  /** @type {JavaObject} */
  let receiver;
  const watched = [method, ...[...method.owner.methods.values()].filter((each) => each.name === '<init>')];
  const bodies = watched.map((each) => each.body);
  for (const [place, each] of watched.entries()) {
    each.body = function (...values) {
      if (each !== method) bodies[place]?.apply(this, values);
      receiver = this;
      if (each === method) throw new Reached();
    };
  }
  program.relink();
  try {
    program.runMain(['words.txt']);
  } catch {
    program.calls.depth = 0;
  }
  for (const [place, each] of watched.entries()) each.body = bodies[place];
  program.relink();
  return receiver;
}
