import { between, pick, type Random } from '../core/random.ts';

const MOODS =
  `amber ashen bold brisk chalky cosy damp deep dim dusty early flinty gilded grim hidden hollow iron lofty lucky
mossy muddy narrow old pale quiet rusty salty silver sleepy smoky steep velvet`.split(/\s/);

const THINGS =
  `acorn anvil badger barrel beetle bell burrow candle cellar claw crown ember fern garnet grub helm ladder lantern
morel owl pebble quartz root shovel snout spire stair thistle torch tunnel turnip whisker`.split(/\s/);

/** A seed that is easy to say and to type, such as "mossy-lantern-42". */
export function readableSeed(random: Random = Math.random): string {
  return `${pick(random, MOODS)}-${pick(random, THINGS)}-${between(random, 10, 99)}`;
}
