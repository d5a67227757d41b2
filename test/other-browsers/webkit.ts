import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { type AddressInfo, createServer } from 'node:net';
import { expect } from '@playwright/test';
import { placesOnPath } from '../../src/tools/chromium.ts';
import type { Browser } from './browser.ts';

/** WebDriver's characters for the keys that have none. */
const SPECIAL_KEYS = { Enter: '\ue006', Escape: '\ue00c' };
const PATIENCE_MS = 60_000;

async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

async function send(method: string, url: string, body?: object) {
  const response = await fetch(url, { method, body: JSON.stringify(body), signal: AbortSignal.timeout(PATIENCE_MS) });
  const { value } = await response.json();
  if (!response.ok) throw new Error(`WebKitWebDriver: ${value.error}: ${value.message}`);
  return value;
}

/** WebKitGTK's MiniBrowser, by the W3C's WebDriver protocol. It has Safari's engine, but is not Safari. */
export const WEBKIT: Browser = {
  name: 'webkit',
  variable: 'MOLESPIRE_WEBKIT_DRIVER',
  places: placesOnPath(['WebKitWebDriver']),
  howToInstall: 'Install WebKitWebDriver, which is for Linux only (on Debian: apt-get install webkit2gtk-driver)',
  async start(program) {
    const port = await freePort();
    const root = `http://127.0.0.1:${port}`;
    const driver = spawn(program, ['--host=127.0.0.1', `--port=${port}`], { stdio: 'ignore' });
    process.once('exit', () => driver.kill());
    driver.unref();
    await once(driver, 'spawn');
    await expect(() => send('GET', `${root}/status`)).toPass({ timeout: PATIENCE_MS });
    const { sessionId, capabilities } = await send('POST', `${root}/session`, { capabilities: {} });
    const session = `${root}/session/${sessionId}`;
    return {
      version: `WebKitGTK ${capabilities.browserVersion}`,
      open: (url) => send('POST', `${session}/url`, { url }),
      read: (expression) => send('POST', `${session}/execute/sync`, { script: `return ${expression}`, args: [] }),
      hold(keys, duration) {
        // A keyboard for each key: of two keys on one, this driver never lets the first go.
        const actions = keys.map((key, index) => {
          const value = SPECIAL_KEYS[key] ?? key;
          const press = [
            { type: 'keyDown', value },
            { type: 'pause', duration },
            { type: 'keyUp', value },
          ];
          return { type: 'key', id: `keyboard-${index}`, actions: press };
        });
        return send('POST', `${session}/actions`, { actions });
      },
      screenshot: async () => Buffer.from(await send('GET', `${session}/screenshot`), 'base64'),
      close: () => send('DELETE', session),
    };
  },
};
