// What the sandbox must withstand in every browser. `app` is that of tests/browser or of tests/engines, and
// `evaluate` runs a function in its page.
import { expect } from '@playwright/test';
import { JAVA, JAVASCRIPT, PYTHON, inJava, inJavaScript, inPython, linkTo, waysOut } from './programs.js';

const SLOW = { timeout: 100_000 };
const PROBE = 'from-the-sandbox';

export class SandboxTrials {
  constructor(app, evaluate) {
    this.app = app;
    this.evaluate = evaluate;
  }

  read(selector, attribute) {
    const read = ([selector, attribute]) => {
      const element = document.querySelector(selector);
      return (attribute ? element?.getAttribute(attribute) : element?.textContent) ?? null;
    };
    return this.evaluate(read, [selector, attribute]);
  }

  /** Follows a link without loading the page again, so that the sandbox is the one that the last program had. */
  async run(language, program) {
    await this.evaluate((link) => void (location.hash = link), linkTo(language, program));
    await expect.poll(() => this.read('#diagnosis', 'data-kind')).toBe(null);
    await this.app.press('Run');
  }

  async finishes(language, program, kind) {
    await this.run(language, program);
    // Until there is a diagnosis, a failure should say what the page was doing.
    const kindOrStatus = async () => (await this.read('#diagnosis', 'data-kind')) ?? (await this.read('#outcome'));
    await expect.poll(kindOrStatus, SLOW).toMatch(new RegExp(`^(${kind.source})$`));
  }

  async stillWorks(language, program) {
    await this.finishes(language, program, /none/);
    expect(await this.read('#run', 'data-returned')).toBe('5');
  }

  async stops(language, program) {
    await this.run(language, program);
    await this.app.press('Stop');
    await expect.poll(() => this.read('#outcome')).toBe('Stopped.');
  }

  async reachesNothing() {
    const probe = inJavaScript(`console.log('open:', ${waysOut(this.app.site.url + PROBE)}.join(), '.'); return 5;`);
    await this.finishes('javascript', probe, /none/);
    expect(await this.read('#printed')).toMatch(/^open: +\.\s*$/);
    expect(this.app.site.requests).not.toContain(PROBE);
    expect(await this.evaluate(() => caches.has('reached'))).toBe(false);
  }

  async javaScript() {
    await this.app.open(linkTo('javascript', 'throw new Error("ran")'));
    await expect.poll(() => this.read('.notice')).toContain('Your draft is untouched');
    expect(await this.read('#diagnosis')).toBe(null);
    await this.reachesNothing();
    await this.finishes('javascript', inJavaScript('for (;;) console.log("again");'), /timeout/);
    await this.finishes('javascript', inJavaScript('for (const all = []; ; ) all.push(new Array(1e6).fill(0.5));'), /timeout|error/);
    // The runner cannot count the turns of this loop, so only ending the worker stops it.
    await this.stops('javascript', inJavaScript('eval("for (;;);");'));
    await this.stillWorks('javascript', JAVASCRIPT);
    expect(await this.evaluate(() => localStorage.getItem('word-ladder/code/javascript'))).toBe(null);
  }

  async java() {
    await this.app.open('#code?lang=java');
    await this.finishes('java', inJava(`new java.net.URL("${this.app.site.url + PROBE}").openStream(); return 5;`), /unsupported/);
    expect(this.app.site.requests).not.toContain(PROBE);
    await this.finishes('java', inJava('return ladderLength(end, start, words);'), /error/);
    expect(await this.read('#diagnosis')).toContain('Line 2 raised StackOverflowError');
    await this.finishes('java', inJava('for (;;) System.out.println("again");'), /timeout/);
    await this.finishes('java', inJava('for (var all = new ArrayList<int[]>(); ; ) all.add(new int[1 << 22]);'), /timeout/);
    // The library's own loops take no steps, so only ending the worker stops this one.
    await this.stops('java', inJava('return (int) LongStream.range(0, Long.MAX_VALUE).sum();'));
    await this.finishes('java', inJava('System.setOut(null); System.exit(0); return 5;'), /error/);
    await this.run('java', JAVA.replace('int level = 1;', 'int level = 1; System.out.println(words);'));
    await expect.poll(() => this.read('#printed'), SLOW).toBe('[lot, log, dot, cog, hot, dog]\n');
    await this.app.press('Check');
    await expect.poll(() => this.read('#verdict', 'data-verdict'), SLOW).toBe('right');
  }

  async python() {
    await this.app.open('#code?lang=python');
    await this.finishes('python', inPython('from js import fetch'), /error/);
    await this.finishes('python', inPython('while True: print("again")'), /timeout/);
    await this.finishes('python', inPython('all = []', 'while True: all.append([0] * 10**6)'), /timeout|error/);
    await this.stops('python', inPython('return sum(itertools.repeat(0))'));
    await this.finishes('python', inPython('import builtins', 'string.ascii_lowercase = builtins.set = collections.deque = 0', 'return 5'), /none/);
    await this.stillWorks('python', PYTHON);
  }
}
