// Whatever file a program reads holds the words. It can print, and it can write nothing else.

import { Halt } from '../halt.js';
import { allAs, lacking, no, nothing, yes } from './family.js';

/** @typedef {import('../java-class.js').JavaObject} JavaObject */

/** As `java.io.FileSystem` says it: the file exists, and is a regular one. */
const REGULAR_FILE = 0x01 | 0x02;

/** @type {import('./family.js').Family} */
export function fileNatives(jvm) {
  const bytes = () => jvm.arrayOf('[B', new Int8Array(new TextEncoder().encode(jvm.surroundings.openFile()).buffer));
  const open = () => jvm.make('java/io/ByteArrayInputStream', '[B', bytes());
  /** A stream that was never opened is the keyboard. @param {JavaObject} stream */
  const contentOf = (stream) => {
    if (!stream.content) throw new Halt('no_input');
    return stream.content;
  };
  const decoder = new TextDecoder();
  const print = (/** @type {ArrayLike<number>} */ items) => jvm.surroundings.print(decoder.decode(Uint8Array.from(items), { stream: true }));
  const writing = lacking('the writing of files');
  const reader = (/** @type {JavaObject} */ path) => jvm.callStatic('java/nio/file/Files', 'newBufferedReader(Ljava/nio/file/Path;)Ljava/io/BufferedReader;', path);

  return {
    'java/io/FileDescriptor': { getHandle: () => -1n, getAppend: no, close0: nothing },
    'java/io/FileCleanable': allAs(['register', 'unregister'], nothing),
    'java/io/FileInputStream': {
      open0() {
        this.content = open();
      },
      read0() {
        return contentOf(this)['read()I']();
      },
      readBytes(array, start, length) {
        return contentOf(this)['read([BII)I'](array, start, length);
      },
      available0() {
        return this.content?.['available()I']() ?? 0;
      },
      // The library then reads until the end, as it would from a pipe.
      ...allAs(['length0', 'position0'], () => 0n),
    },
    'java/io/FileOutputStream': {
      open0: writing,
      'write(IZ)V': (byte) => print([byte]),
      writeBytes: (array, start, length) => print(array.items.slice(start, start + length)),
    },
    'java/io/UnixFileSystem': {
      getBooleanAttributes0: () => REGULAR_FILE,
      checkAccess0: yes,
      canonicalize0: (path) => path,
      getLength0: () => BigInt(bytes().items.length),
    },
    // It would ask for a channel.
    'java/util/Scanner': allAs(['<init>(Ljava/io/File;)V', '<init>(Ljava/io/File;Ljava/nio/charset/CharsetDecoder;)V'], function () {
      jvm.exactMethod('java/util/Scanner', '<init>(Ljava/io/InputStream;)V').call(this, open());
    }),
    // The console must still be open in the next case.
    'java/io/PrintStream': {
      close() {
        this['flush()V']();
      },
    },
    'java/io/BufferedInputStream': { close: nothing },
    'java/net/URL': { '<clinit>': lacking('the network') },
    'java/lang/Class': { getResourceAsStream: open },
    'java/lang/ClassLoader': allAs(['getResourceAsStream', 'getSystemResourceAsStream'], open),
    'java/nio/file/FileSystems': {
      getDefault: () => jvm.callStatic('sun/nio/fs/DefaultFileSystemProvider', 'theFileSystem()Ljava/nio/file/FileSystem;'),
    },
    'sun/nio/fs/UnixNativeDispatcher': { '<clinit>': nothing, getcwd: () => jvm.arrayOf('[B', ['/'.charCodeAt(0)]) },
    'java/nio/file/Files': {
      newInputStream: open,
      readAllBytes: bytes,
      lines: (path) => reader(path)['lines()Ljava/util/stream/Stream;'](),
      size: () => BigInt(bytes().items.length),
      ...allAs(['exists', 'isReadable', 'isRegularFile'], yes),
      ...allAs(['notExists', 'isDirectory'], no),
      newOutputStream: writing,
    },
  };
}
