/** @typedef {(jvm: import('../machine.js').Machine) => import('../loader.js').Natives} Family */

import { Halt } from '../halt.js';

export const nothing = () => null;
export const no = () => 0;
export const yes = () => 1;

/** A method that ends the case, since the page cannot do this. @param {string} what */
export function lacking(what) {
  return () => {
    throw new Halt('missing', what);
  };
}

/** @param {string[]} names @param {import('../java-class.js').Body} body */
export function allAs(names, body) {
  return Object.fromEntries(names.map((name) => [name, body]));
}
