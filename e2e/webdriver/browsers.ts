import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { WebDriver } from 'selenium-webdriver';
import BiDi from 'selenium-webdriver/bidi/index.js';
import { Executor, HttpClient } from 'selenium-webdriver/http/index.js';
import { waitForServer } from 'selenium-webdriver/http/util.js';
import { findFreePort } from 'selenium-webdriver/net/portprober.js';

/** One tab in a new profile. */
export interface Tab {
  open(url: string): Promise<void>;
  reload(): Promise<void>;
  /** Takes Selenium's `Key` values. */
  press(key: string): Promise<void>;
  /** Runs a function in the page. Its arguments and its result pass as JSON. */
  run<Args extends unknown[], Result>(
    script: (...args: Args) => Result,
    ...args: Args
  ): Promise<Awaited<Result>>;
}

type CleanUp = (() => Promise<unknown>)[];

/** Firefox turns off updates and telemetry when it is driven. Without names to look up, the rest stays home too. */
const FIREFOX_PREFERENCES = {
  'network.dns.disabled': true,
  'network.proxy.type': 0,
  'network.captive-portal-service.enabled': false,
  'network.connectivity-service.enabled': false,
  'dom.push.connection.enabled': false,
};

/** `home` takes whatever the program stores. */
function start(command: string, args: string[], home: string, cleanUp: CleanUp, env = {}): ChildProcess {
  const child = spawn(command, args, { env: { PATH: process.env['PATH'], HOME: home, ...env } });
  const exited = once(child, 'exit');
  child.stdout.resume();
  child.stderr.resume();
  cleanUp.push(() => {
    child.kill();
    return exited;
  });
  return child;
}

function announcement(child: ChildProcess, pattern: RegExp): Promise<string> {
  return new Promise((resolve, reject) => {
    let output = '';
    for (const stream of [child.stdout!, child.stderr!]) {
      stream.on('data', (chunk) => {
        const found = pattern.exec((output += chunk));
        if (found) resolve(found[1]);
      });
    }
    child.on('close', () => reject(new Error(`${child.spawnfile} stopped before it was ready:\n${output}`)));
  });
}

function runThrough(evaluate: (expression: string) => Promise<string>): Tab['run'] {
  return async (script, ...args) => {
    const call = `(${script.toString()})(...${JSON.stringify(args)})`;
    return JSON.parse(await evaluate(`(async () => JSON.stringify((await ${call}) ?? null))()`));
  };
}

/** Debian has no geckodriver, and Firefox needs none for WebDriver BiDi. */
async function firefox(home: string, cleanUp: CleanUp): Promise<Tab> {
  const preferences = Object.entries(FIREFOX_PREFERENCES).map(
    ([name, value]) => `user_pref("${name}", ${value});`,
  );
  await writeFile(join(home, 'user.js'), preferences.join('\n'));
  const args = ['--headless', '--profile', home, '--remote-debugging-port', '0', 'about:blank'];
  const address = await announcement(start('firefox-esr', args, home, cleanUp), /listening on (ws:\S+)\s/);
  const connection = new BiDi(`${address}/session`);
  cleanUp.push(() => connection.close());
  const send = async (method: string, params: object) => {
    const { result, error, message } = await connection.send({ method, params });
    if (error) throw new Error(`${method} failed: ${message}`);
    return result;
  };
  await send('session.new', { capabilities: {} });
  const { context } = await send('browsingContext.create', { type: 'tab' });
  return {
    open: (url) => send('browsingContext.navigate', { context, url, wait: 'complete' }),
    reload: () => send('browsingContext.reload', { context, wait: 'complete' }),
    press(value) {
      const actions = ['keyDown', 'keyUp'].map((type) => ({ type, value }));
      return send('input.performActions', { context, actions: [{ type: 'key', id: 'keyboard', actions }] });
    },
    run: runThrough(async (expression) => {
      const outcome = await send('script.evaluate', { expression, target: { context }, awaitPromise: true });
      if (outcome.type === 'exception') throw new Error(outcome.exceptionDetails.text);
      return outcome.result.value;
    }),
  };
}

/** WebKitGTK has no headless mode, so it gets a display of its own. It makes no requests of its own accord. */
async function webkit(home: string, cleanUp: CleanUp): Promise<Tab> {
  const screen = start('Xvfb', ['-displayfd', '1', '-screen', '0', '1280x1024x24'], home, cleanUp);
  const display = await announcement(screen, /^(\d+)\n/m);
  const port = await findFreePort('127.0.0.1');
  start('WebKitWebDriver', [`--port=${port}`], home, cleanUp, { DISPLAY: `:${display}` });
  const address = `http://127.0.0.1:${port}`;
  await waitForServer(address, 30_000);
  const driver = WebDriver.createSession(new Executor(new HttpClient(address)), {});
  await driver.getSession();
  cleanUp.push(() => driver.quit());
  return {
    open: (url) => driver.get(url),
    reload: () => driver.navigate().refresh(),
    press: (key) => driver.actions().sendKeys(key).perform(),
    run: runThrough((expression) => driver.executeScript(`return ${expression};`)),
  };
}

const BROWSERS = { firefox, webkit };

/** Starts a browser for as long as `use` takes, and leaves nothing of it behind. */
export async function withTab(browser: string, use: (tab: Tab) => Promise<void>): Promise<void> {
  const home = await mkdtemp(join(tmpdir(), `miau-${browser}-`));
  const cleanUp: CleanUp = [() => rm(home, { recursive: true, maxRetries: 5 })];
  try {
    await use(await BROWSERS[browser](home, cleanUp));
  } finally {
    // A browser that has crashed cannot quit, and its processes must be stopped all the same.
    for (const step of cleanUp.toReversed()) await step().catch(console.error);
  }
}
