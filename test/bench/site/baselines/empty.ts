import Phaser from 'phaser';

const game = new Phaser.Game({ width: 640, height: 360, banner: false, scene: {} });
game.events.once(Phaser.Core.Events.POST_RENDER, () => performance.mark('playable'));
