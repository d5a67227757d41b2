import Phaser from 'phaser';

const game = new Phaser.Game({ width: 640, height: 360, banner: false, scene: {} });
// As for the game, the first frame counts once it has been shown and the next begins.
game.events.once(Phaser.Core.Events.POST_RENDER, () => requestAnimationFrame(() => performance.mark('playable')));
