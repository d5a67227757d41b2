import Phaser from 'phaser';
import { BootScene } from './scenes/boot-scene.ts';
import { FloorScene } from './scenes/floor-scene.ts';
import { TitleScene } from './scenes/title-scene.ts';
import type { Session } from './session.ts';
import { Colour } from './views/colours.ts';

/** Renders small, and lets the browser enlarge the canvas by a whole number of the screen's pixels. */
function keepFitted(game: Phaser.Game, { viewport }: Session, stage: HTMLElement): void {
  const resize = (): void => {
    viewport.fit(stage.getBoundingClientRect(), devicePixelRatio);
    game.scale.resize(viewport.width, viewport.height);
    game.scale.setZoom(viewport.zoom);
  };
  // Resizing clears the canvas, so it waits for the start of a frame. Moving to another screen changes only the ratio.
  let fitted = '';
  new ResizeObserver(() => {
    fitted = '';
  }).observe(stage);
  game.events.on(Phaser.Core.Events.PRE_STEP, () => {
    const wanted = `${devicePixelRatio} ${viewport.framed?.width} ${viewport.framed?.height}`;
    if (fitted !== wanted) resize();
    fitted = wanted;
  });
}

function reportFrames({ events }: Phaser.Game, { drawn }: Session): void {
  let began = 0;
  events.on(Phaser.Core.Events.PRE_STEP, () => {
    began = performance.now();
  });
  events.on(Phaser.Core.Events.POST_RENDER, () => drawn.emit(performance.now() - began));
}

function restWhileCovered({ events, scene }: Phaser.Game, session: Session): void {
  events.on(Phaser.Core.Events.PRE_RENDER, () => {
    for (const { sys } of scene.getScenes()) sys.setVisible(!session.covered);
  });
}

/** Phaser restores a lost WebGL context by itself, but throws if it is asked for a texture in the meantime. */
function waitOutLostContext(game: Phaser.Game, session: Session): void {
  game.events.on(Phaser.Core.Events.CONTEXT_LOST, () => {
    game.pause();
    // Chromium paints a lost canvas white.
    game.canvas.style.visibility = 'hidden';
    session.blind = true;
    game.renderer.once(Phaser.Renderer.Events.RESTORE_WEBGL, () => {
      game.resume();
      game.canvas.style.visibility = '';
      session.blind = false;
    });
  });
}

/** Starts Phaser, which draws whatever the session holds. Input and sound are the interface's. */
export function startEngine(session: Session, stage: HTMLElement): void {
  const game = new Phaser.Game({
    type: Phaser.AUTO,
    parent: stage,
    scale: { mode: Phaser.Scale.NONE, expandParent: false },
    // `pixelArt` would take the smoothing off the light map too, and on Canvas stretches sprites by half a pixel.
    // Phaser compiles a shader for each number of textures in a batch, which would stall the first frames.
    render: { antialiasGL: false, maxTextures: 1 },
    // The rules' clock wants true frame times.
    fps: { smoothStep: false },
    input: false,
    autoFocus: false,
    banner: false,
    backgroundColor: Colour.ink,
    loader: { imageLoadType: 'HTMLImageElement' },
    scene: [new BootScene(session), new TitleScene(session), new FloorScene(session)],
  });
  keepFitted(game, session, stage);
  reportFrames(game, session);
  restWhileCovered(game, session);
  waitOutLostContext(game, session);
}
