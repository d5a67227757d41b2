import type { Plugin } from 'vite';

/** For screenshots and benchmarks: lets a script reach `session` and Phaser's `game`, which the real site keeps hidden. */
export const EXPOSE_INSIDES: Plugin = {
  name: 'molespire-expose-insides',
  transform(code, id): string | null {
    if (id.endsWith('/src/main.ts')) return `${code}\nglobalThis.session = session;`;
    return id.endsWith('/src/game/engine.ts') ? code.replace('new Phaser.Game(', 'globalThis.game = $&') : null;
  },
};
