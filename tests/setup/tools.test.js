// Runs scripts/tools.sh on made-up machines, whose PATH has only stand-ins and the shell's basic tools.
import assert from 'node:assert/strict';
import { execFileSync, spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { test } from 'node:test';

const ROOT = resolve(import.meta.dirname, '../..');
const BASIC_TOOLS = ['bash', 'dirname', 'grep', 'sed', 'sort', 'openssl'];
const WASM_BINDGEN_VERSION = /name = "wasm-bindgen"\nversion = "(.*)"/.exec(readFileSync(join(ROOT, 'Cargo.lock'), 'utf8'))[1];

const rustc = (version, wasmLibraries) => `[[ $1 == --version ]] && echo "rustc ${version}" || echo ${wasmLibraries}`;

const RUSTUP = `case $1 in
  target) [[ -e $HOME/installed ]] && echo wasm32-unknown-unknown ;;
  toolchain) echo "rustup $*"; : >"$HOME/installed" ;;
  which) echo "$HOME/toolchain/$2" ;;
esac`;

const FITTING_PROGRAMS = {
  'bin/rustc': rustc('1.90.0', '/'),
  'bin/cargo': 'echo "other cargo $*"',
  'bin/trunk': 'echo trunk 0.21.14',
  'bin/wasm-opt': 'echo "wasm-opt version 117 (version_117)"',
  'bin/wasm-bindgen': `echo wasm-bindgen ${WASM_BINDGEN_VERSION}`,
  'bin/rustup': RUSTUP,
  'toolchain/rustc': rustc('1.96.0', '/'),
  'toolchain/cargo': 'echo "rustup\'s cargo $*"',
};

/** Runs `commands` after tools.sh. `changes` replaces programs, or removes those that it sets to null. */
function run(changes, commands) {
  const home = mkdtempSync(join(tmpdir(), 'word-ladder-setup-'));
  for (const [path, script] of Object.entries({ ...FITTING_PROGRAMS, ...changes })) {
    mkdirSync(dirname(join(home, path)), { recursive: true });
    if (script) writeFileSync(join(home, path), `#!/bin/bash\n${script}\n`, { mode: 0o755 });
  }
  for (const tool of BASIC_TOOLS) {
    const path = execFileSync('bash', ['-c', `command -v ${tool}`], { encoding: 'utf8' }).trim();
    symlinkSync(path, join(home, 'bin', tool));
  }
  const script = `set -euo pipefail; source scripts/tools.sh; ${commands}`;
  const env = { HOME: home, PATH: join(home, 'bin') };
  const outcome = spawnSync('bash', ['--norc', '-c', script], { cwd: ROOT, env, encoding: 'utf8' });
  rmSync(home, { recursive: true });
  return outcome;
}

const SHOW_TOOLS = 'install_build_tools; rustc --version; cargo build; echo "wasm-opt: ${TRUNK_TOOLS_WASM_OPT:-on PATH}"';

test('tools that fit are used as they are', () => {
  assert.equal(run({}, SHOW_TOOLS).stdout, 'rustc 1.90.0\nother cargo build\nwasm-opt: on PATH\n');
});

for (const [fault, program] of [['is too old', rustc('1.63.0', '/')], ['has no WebAssembly target', rustc('1.90.0', '/missing')]]) {
  test(`rustup's Rust comes before a rustc that ${fault}`, () => {
    const { stdout } = run({ 'bin/rustc': program }, SHOW_TOOLS);
    assert.match(stdout, /^rustup toolchain install .*\nrustc 1\.96\.0\nrustup's cargo build\n/);
  });
}

test('a toolchain that is installed is not asked for again', () => {
  const { stdout } = run({ 'bin/rustc': null, installed: ':' }, SHOW_TOOLS);
  assert.match(stdout, /^rustc 1\.96\.0\n/);
});

for (const [fault, program] of [['too old', 'echo wasm-opt version 116'], ['missing', null]]) {
  test(`Trunk is told which wasm-opt to get when the one on PATH is ${fault}`, () => {
    assert.match(run({ 'bin/wasm-opt': program }, SHOW_TOOLS).stdout, /wasm-opt: version_\d+\n$/);
  });
}

test('an old Trunk is replaced', () => {
  assert.match(run({ 'bin/trunk': 'echo trunk 0.17.5' }, SHOW_TOOLS).stdout, /^other cargo install .* trunk /);
});

const BROWSERS = { 'bin/chromium': ':', 'bin/chromium-headless-shell': ':' };
const SHOW_BROWSER = 'install_packages() { :; }; prefer_headless_shell; install_browser_tools; echo "$CHROMIUM"';

test('the headless shell comes before a full Chromium, and CHROMIUM before both', () => {
  assert.match(run(BROWSERS, SHOW_BROWSER).stdout, /bin\/chromium-headless-shell\n$/);
  assert.equal(run(BROWSERS, `CHROMIUM=/opt/chrome; ${SHOW_BROWSER}`).stdout, '/opt/chrome\n');
});

const ADVICE = [
  ['install_build_tools', { 'bin/rustc': null, 'bin/rustup': null }, /Install rustup .* or micromamba/],
  ['need_node', { 'bin/npm': ':', 'bin/node': 'echo v18.19.0' }, /needs Node\.js 20/],
  ['install_firefox', {}, /Install Firefox, or set FIREFOX/],
  ['install_webkit', {}, /leave WebKit out with ENGINES=firefox/],
  ['install_listing_languages', { 'bin/npm': ':', 'bin/node': 'echo v22.1.0' }, /Install (micromamba, or OpenJDK 21|a C\+\+ compiler)/],
];

for (const [step, changes, advice] of ADVICE) {
  test(`${step} stops and says what to do when it cannot install`, () => {
    const { status, stderr } = run(changes, step);
    assert.equal(status, 1);
    assert.match(stderr, advice);
  });
}

test('a JDK of another major version is not used', () => {
  const jdk = (version) => `command -p mkdir -p ~/jdk/jmods; : >~/jdk/jmods/jdk.compiler.jmod;
    echo 'JAVA_VERSION="${version}"' >~/jdk/release; use_jdk 21 /missing ~/jdk && echo "\${JAVA_HOME##*/}"`;
  assert.deepEqual(['21.0.3', '21', '17.0.9', '210.1'].map((version) => run({}, jdk(version)).stdout), ['jdk\n', 'jdk\n', '', '']);
});
