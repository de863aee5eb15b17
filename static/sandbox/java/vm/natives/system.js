// The properties, the clock and the one thread.

import { Halt } from '../halt.js';
import { allAs, lacking, no, nothing, yes } from './family.js';

const PROPERTIES = {
  'java.home': '/java', 'java.io.tmpdir': '/tmp', 'java.class.version': '65.0',
  'user.home': '/', 'user.dir': '/', 'user.name': 'learner', 'user.language': 'en', 'user.country': 'US',
  'os.name': 'Linux', 'os.arch': 'js', 'os.version': '1',
  'file.separator': '/', 'path.separator': ':', 'line.separator': '\n',
  'file.encoding': 'UTF-8', 'native.encoding': 'UTF-8', 'sun.jnu.encoding': 'UTF-8',
  'stdout.encoding': 'UTF-8', 'stderr.encoding': 'UTF-8',
  // Streams then take no locks.
  'jdk.io.useMonitors': 'true',
};

/** @type {import('./family.js').Family} */
export function systemNatives(jvm) {
  const setting = (/** @type {string} */ name) => (/** @type {unknown} */ stream) => {
    jvm.staticsWith('java/lang/System', name)[name] = stream;
  };
  const exit = (/** @type {number} */ status) => {
    throw new Halt('exited', String(status));
  };
  const threads = lacking('threads');
  /** @type {import('../java-class.js').JavaObject} */
  let thread;
  function currentThread() {
    if (!thread) {
      thread = new (jvm.makerOf('java/lang/Thread'))();
      const start = jvm.exactMethod('java/lang/Thread', '<init>(Ljava/lang/ThreadGroup;Ljava/lang/String;)V');
      start.call(thread, jvm.make('java/lang/ThreadGroup'), jvm.literal('main'));
    }
    return thread;
  }

  return {
    'jdk/internal/util/SystemProps': {
      initProperties() {
        const map = jvm.make('java/util/HashMap');
        for (const entry of Object.entries(PROPERTIES)) {
          map['put(Ljava/lang/Object;Ljava/lang/Object;)Ljava/lang/Object;'](...entry.map((text) => jvm.literal(text)));
        }
        return map;
      },
    },
    'java/lang/System': {
      setIn0: setting('in'),
      setOut0: setting('out'),
      setErr0: setting('err'),
      currentTimeMillis: () => BigInt(Date.now()),
      nanoTime: () => BigInt(Math.round(performance.now() * 1e6)),
      'getenv(Ljava/lang/String;)Ljava/lang/String;': nothing,
    },
    'java/lang/Runtime': {
      ...allAs(['exit', 'halt'], exit),
      availableProcessors: yes,
      gc: nothing,
      ...allAs(['totalMemory', 'freeMemory', 'maxMemory'], () => 1n << 28n),
    },
    'java/lang/Terminator': { setup: nothing },
    'jdk/internal/misc/VM': {
      ...allAs(['initialize', 'initializeOSEnvironment'], nothing),
      getNanoTimeAdjustment: (seconds) => BigInt(Date.now()) * 1_000_000n - seconds * 1_000_000_000n,
    },
    'jdk/internal/misc/CDS': {
      ...allAs(['isDumpingClassList0', 'isDumpingArchive0', 'isSharingEnabled0'], no),
      initializeFromArchive: nothing,
      // It fixes the order of `Set.of`, which Java shuffles at each start.
      getRandomSeedForDumping: () => 1n,
    },
    'java/lang/Thread': {
      ...allAs(['currentThread', 'currentCarrierThread'], currentThread),
      ...allAs(['setPriority0', 'clearInterruptEvent', 'yield0', 'sleep'], nothing),
      ...allAs(['start', 'ofVirtual', 'startVirtualThread'], threads),
    },
    'java/lang/Thread$ThreadIdentifiers': { '<clinit>': nothing, next: () => 2n },
    'java/lang/Thread$ThreadNumbering': { '<clinit>': threads },
    'jdk/internal/misc/Unsafe': { park: threads },
    ...Object.fromEntries(
      ['ForkJoinPool', 'ForkJoinTask', 'ThreadPoolExecutor', 'CompletableFuture'].map((name) => [`java/util/concurrent/${name}`, { '<clinit>': threads }]),
    ),
  };
}
