// What a name holds when the top-level statement that should have given it a value has failed.

/** The program used a stand-in, and so needed the statement that failed. */
export class LostValue extends Error {
  /** @param {number} statement */
  constructor(statement) {
    super('A value from the top of the program is missing');
    this.statement = statement;
  }
}

/**
 * While the top level runs, any use of it gives it again, so that any pattern can take it apart.
 * @param {number} statement @param {() => boolean} isLoading
 */
export function standInFor(statement, isLoading) {
  /** @returns {any} */
  const use = () => {
    if (isLoading()) return standIn;
    throw new LostValue(statement);
  };
  const standIn = new Proxy(function () {}, { get: use, has: use, apply: use, construct: use });
  return standIn;
}
