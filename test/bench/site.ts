import { benchEntering } from './site/entering.ts';
import { benchFight } from './site/fight.ts';
import { benchLeaks } from './site/leaks.ts';
import { benchLoading } from './site/loading.ts';
import { openRig } from './site/rig.ts';

/** The production build in Chromium, beside stock Phaser. */
export async function benchSite() {
  const rig = await openRig();
  console.log(`\nThe site in Chromium ${rig.browserVersion}, at 1280x720`);
  try {
    for (const bench of [benchLoading, benchFight, benchEntering, benchLeaks]) await bench(rig);
  } finally {
    await rig.close();
  }
}
