// Finds a program's functions, and calls one of them.

/** LeetCode passes these three arguments, whether they name them or not. */
const LEETCODE_NAMES = ['ladderLength', 'findLadders', 'minMutation'];

/** Every function of the program's own counts its calls. @param {unknown} value */
export function isOwn(value) {
  return typeof value === 'function' && String(value).includes('$meter');
}

/** @param {Function} callable @param {string} source */
function parametersOf(callable, source) {
  const text = String(callable).replace(/\/\*.*?\*\/|\/\/[^\n]*/gs, '');
  const list = text.startsWith('class') ? /constructor\s*\(([^)]*)\)/.exec(text) : /\(([^)]*)\)/.exec(text);
  const names = (list?.[1] ?? '').split(',').map((parameter) => parameter.split('=')[0].trim()).filter(Boolean);
  const types = new Map([...source.matchAll(/@param\s+\{(.*?)\}\s+(\w+)/g)].map(([, type, name]) => [name, type]));
  return names.map((name, place) => ({ name, type: types.get(name) ?? '', is_required: place < callable.length }));
}

/**
 * A class that must be given the words has them among its methods' parameters.
 * @param {Map<string, any>} defined @param {string} source
 */
export function functionsIn(defined, source) {
  const functions = [];
  for (const [name, value] of defined) {
    if (!String(value).startsWith('class')) {
      const parameters = parametersOf(value, source);
      const isUnnamed = LEETCODE_NAMES.includes(name) && parameters.length !== 2;
      while (isUnnamed && parameters.length < 3) parameters.push({ name: '', type: '', is_required: false });
      functions.push({ name, parameters });
    }
    for (const owner of [value, value.prototype ?? {}]) {
      const first = owner === value ? [] : parametersOf(value, source).slice(0, value.length);
      for (const [key, { value: method }] of Object.entries(Object.getOwnPropertyDescriptors(owner))) {
        if (!isOwn(method) || key === 'constructor') continue;
        functions.push({ name: `${name}.${key}`, parameters: [...first, ...parametersOf(method, source)] });
      }
    }
  }
  return functions;
}

/** @param {Map<string, any>} defined @param {string} path A name that `functionsIn` gave. @param {unknown[]} values */
export function call(defined, path, values) {
  const [name, method] = path.split('.');
  const owner = defined.get(name);
  if (!method) return owner(...values);
  if (Object.hasOwn(owner, method)) return owner[method](...values);
  return new owner(...values.slice(0, owner.length))[method](...values.slice(owner.length));
}
