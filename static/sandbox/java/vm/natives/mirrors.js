// As much of `Class` as ordinary programs and the collections use. Fields and methods cannot be looked up by name.

import { FLAGS } from '../java-class.js';
import { PRIMITIVES } from '../loader.js';
import { dottedName } from '../machine.js';
import { textOf } from '../strings.js';
import { allAs, lacking, no, nothing } from './family.js';

/** @type {import('./family.js').Family} */
export function mirrorNatives(jvm) {
  const { loader, strings } = jvm;
  /** @type {(describe: (type: import('../java-class.js').JavaClass, other: any) => any) => import('../java-class.js').Body} */
  const asking = (describe) =>
    function (other) {
      const answer = describe(this.mirrored, other);
      return typeof answer === 'boolean' ? Number(answer) : typeof answer === 'string' ? strings.intern(answer) : answer;
    };
  const classLoader = () => new (loader.makerOf(loader.load('java/lang/ClassLoader')))();

  return {
    'java/lang/Class': {
      getName: asking(dottedName),
      getSimpleName: asking((type) => type.simpleName),
      getCanonicalName: asking((type) => dottedName(type).replaceAll('$', '.')),
      getModifiers: asking((type) => type.flags & ~0x20),
      getSuperclass: asking((type) => (type.parent && !(type.flags & FLAGS.interface) ? jvm.mirrorFor(type.parent) : null)),
      isArray: asking((type) => type.component !== null),
      isPrimitive: asking((type) => type.descriptor.length === 1),
      isInterface: asking((type) => Boolean(type.flags & FLAGS.interface)),
      isInstance: asking((type, object) => object !== null && object.type.isA(type)),
      isAssignableFrom: asking((type, other) => other.mirrored.isA(type)),
      getEnumConstantsShared: asking((type) =>
        (type.parent?.name === 'java/lang/Enum' ? jvm.callStatic(type.name, `values()[${type.descriptor}`) : null)),
      getClassLoader: asking((type) => (type.isLearners ? classLoader() : null)),
      getPrimitiveClass: (name) => jvm.mirrorFor(loader.typeOf(Object.keys(PRIMITIVES).find((key) => PRIMITIVES[key] === textOf(name)) ?? 'V')),
      forName: (name) => jvm.mirrorFor(loader.initialize(loader.load(textOf(name).replaceAll('.', '/')))),
      ...allAs(['desiredAssertionStatus', 'isHidden'], no),
      // HashMap asks, to see whether it can sort a crowded bucket. It manages without.
      getGenericInterfaces: nothing,
      getModule: nothing,
      ...allAs(['reflectionData', 'getResource', 'getPackage'], lacking('reflection')),
    },
    'java/lang/ClassLoader': { '<clinit>': nothing, getSystemClassLoader: classLoader, getResource: lacking('reflection') },
    'java/lang/reflect/Array': {
      newArray: (component, length) => jvm.newArray(loader.load(`[${component.mirrored.descriptor}`), length),
      getLength: (array) => array.items.length,
    },
    'jdk/internal/reflect/Reflection': { '<clinit>': nothing, getCallerClass: lacking('reflection') },
    'java/lang/Thread': { getContextClassLoader: classLoader },
    'java/security/AccessController': {
      doPrivileged: (action) => action['run()Ljava/lang/Object;'](),
      getContext: nothing,
    },
  };
}
