// Finds a program's functions, and calls one of them.

/** A class may inherit a way to be made text from a stand-in. @param {unknown} callable */
function codeOf(callable) {
  return Function.prototype.toString.call(callable);
}

/** Every function of the program's own counts its calls. @param {unknown} value */
function isOwn(value) {
  return typeof value === 'function' && codeOf(value).includes('$meter');
}

/** Whether it is such a function, or a plain object that holds one. @param {any} value */
export function hasOwnCode(value) {
  const isPlain = typeof value === 'object' && value?.constructor === Object;
  return isOwn(value) || (isPlain && Object.values(Object.getOwnPropertyDescriptors(value)).some((field) => isOwn(field.value)));
}

/** @param {Function} callable @param {string} source */
function parametersOf(callable, source) {
  const text = codeOf(callable).replace(/\/\*.*?\*\/|\/\/[^\n]*/gs, '');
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
    if (isOwn(value) && !codeOf(value).startsWith('class')) functions.push({ name, parameters: parametersOf(value, source) });
    for (const owner of [value, value.prototype ?? {}]) {
      const first = owner === value || !isOwn(value) ? [] : parametersOf(value, source).slice(0, value.length);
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
