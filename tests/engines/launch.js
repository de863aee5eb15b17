// Starts a real Firefox or WebKit behind its WebDriver server.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { expect } from '@playwright/test';
import { Session } from './webdriver.js';

// The site is on 127.0.0.1, so the browser needs no names and none of its own services.
const QUIET_FIREFOX = {
  'network.dns.disabled': true,
  'network.captive-portal-service.enabled': false,
  'network.connectivity-service.enabled': false,
  'network.trr.mode': 5,
  'app.normandy.enabled': false,
  'browser.region.update.enabled': false,
  'browser.safebrowsing.malware.enabled': false,
  'browser.safebrowsing.phishing.enabled': false,
  'datareporting.policy.dataSubmissionEnabled': false,
  'dom.push.connection.enabled': false,
  'extensions.update.enabled': false,
  'media.gmp-manager.updateEnabled': false,
};

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

/** The programs that one browser needs, so that they can be stopped together. */
class Programs {
  started = [];

  async start(program, args, env = {}) {
    // In a process group of its own, so that stopping a driver stops its browser too.
    const child = spawn(program, args, { detached: true, stdio: ['ignore', 'pipe', 'ignore'], env: { ...process.env, ...env } });
    await once(child, 'spawn');
    child.stdout.resume();
    this.started.push(child);
    return child;
  }

  /** Resolves with the server's address once it answers. */
  async startDriver(program, args, env) {
    const port = await freePort();
    await this.start(program, [`--port=${port}`, ...args], env);
    const address = `http://127.0.0.1:${port}`;
    await expect(() => fetch(`${address}/status`)).toPass({ timeout: 30_000 });
    return address;
  }

  stop() {
    const running = this.started.filter((child) => child.exitCode === null && child.signalCode === null);
    for (const child of running.reverse()) process.kill(-child.pid);
  }
}

async function firefox(programs) {
  const driver = await programs.startDriver('geckodriver', ['--websocket-port=0']);
  const options = { binary: process.env.FIREFOX, args: ['-headless'], prefs: QUIET_FIREFOX };
  return Session.start(driver, { 'moz:firefoxOptions': options });
}

/** WebKitGTK has no headless mode, so it gets a screen in memory. Its sessions are private windows. */
async function webkit(programs) {
  const screen = await programs.start('Xvfb', ['-displayfd', '1', '-screen', '0', '1400x1000x24', '-nolisten', 'tcp']);
  const [number] = await once(screen.stdout, 'data');
  const env = { DISPLAY: `:${parseInt(number)}`, GDK_BACKEND: 'x11' };
  const driver = await programs.startDriver('WebKitWebDriver', ['--host=127.0.0.1'], env);
  return Session.start(driver, {});
}

const ENGINES = { firefox, webkit };

/** Hands a session in a fresh profile to `use`, and stops everything afterwards. */
export async function withBrowser(engine, use) {
  const programs = new Programs();
  // A run that crashes must not leave a browser behind.
  const stop = () => programs.stop();
  process.once('exit', stop);
  try {
    const session = await ENGINES[engine](programs);
    await session.resize(1366, 900);
    await use(session);
    await session.end();
  } finally {
    process.off('exit', stop);
    stop();
  }
}
