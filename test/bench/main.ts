import { cpus } from 'node:os';

const BENCHMARKS: Record<string, () => Promise<unknown>> = {
  generator: async () => (await import('./generator.ts')).benchGenerator(),
  overlay: async () => (await import('./overlay.ts')).benchOverlay(),
  rules: async () => (await import('./rules.ts')).benchRules(),
  saving: async () => (await import('./saving.ts')).benchSaving(),
  site: async () => (await import('./site.ts')).benchSite(),
};

const asked = process.argv.slice(2);
const unknown = asked.find((name) => !(name in BENCHMARKS));
if (unknown) {
  console.error(`There is no benchmark "${unknown}". The benchmarks are ${Object.keys(BENCHMARKS).join(', ')}.`);
  process.exit(1);
}
console.log(`Node ${process.version}, ${cpus().length} x ${cpus()[0].model}`);
for (const name of asked.length > 0 ? asked : Object.keys(BENCHMARKS)) await BENCHMARKS[name]();
