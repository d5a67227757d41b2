import { provideChromium } from '../../../src/tools/chromium.ts';
import { serveSite } from './site.ts';

/** Runs once before the browser tests, and returns what to do after them. */
export default async function setUp(): Promise<() => Promise<void>> {
  process.env.MOLESPIRE_CHROMIUM = provideChromium();
  const site = await serveSite(Number(process.env.MOLESPIRE_TEST_PORT ?? 0));
  process.env.MOLESPIRE_TEST_URL = site.url;
  return site.close;
}
