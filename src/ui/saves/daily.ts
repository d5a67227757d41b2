/** The same for everyone in the world at one moment, as it goes by the date in UTC. */
export function dailySeed(now = new Date()): string {
  return `daily-${now.toISOString().slice(0, 10)}`;
}

export function isDaily(seed: string): boolean {
  return /^daily-\d{4}-\d\d-\d\d$/.test(seed);
}
