// What `import Phaser from 'phaser'` gives in this project: the parts that the game uses, at half the size of the whole.
// Phaser's types still offer everything, so a part that a view starts to use needs its line here, or it throws.
// These paths are not Phaser's public face, which is why package.json names one exact version.

// Each of these registers itself, as a scene's plugin or as a method of `add`, `make` or `load`.
import 'phaser-source/cameras/2d/CameraManager.js';
import 'phaser-source/events/EventEmitter.js';
import 'phaser-source/gameobjects/DisplayList.js';
import 'phaser-source/gameobjects/UpdateList.js';
import 'phaser-source/gameobjects/graphics/GraphicsFactory.js';
import 'phaser-source/gameobjects/image/ImageFactory.js';
import 'phaser-source/gameobjects/sprite/SpriteFactory.js';
import 'phaser-source/loader/LoaderPlugin.js';
import 'phaser-source/loader/filetypes/ImageFile.js';
import 'phaser-source/scene/ScenePlugin.js';
import 'phaser-source/tilemaps/TilemapCreator.js';

import constants from 'phaser-source/const.js';
import Events from 'phaser-source/core/events/index.js';
import Game from 'phaser-source/core/Game.js';
import BlendModes from 'phaser-source/renderer/BlendModes.js';
import RendererEvents from 'phaser-source/renderer/events/index.js';
import TintModes from 'phaser-source/renderer/TintModes.js';
import WebGLRenderer from 'phaser-source/renderer/webgl/WebGLRenderer.js';
import Scale from 'phaser-source/scale/const/SCALE_MODE_CONST.js';
import Scene from 'phaser-source/scene/Scene.js';
import FilterMode from 'phaser-source/textures/const.js';

/** Makes a part that is missing throw by name, where it would be `undefined`. */
function strict(name, parts) {
  return new Proxy(parts, {
    get(_, key) {
      if (key in parts || typeof key === 'symbol') return parts[key];
      throw new Error(`This build of Phaser lacks ${name}.${key}. Add it to src/game/phaser-parts.js`);
    },
  });
}

export default strict('Phaser', {
  ...constants,
  BlendModes,
  Core: strict('Phaser.Core', { Events }),
  Game,
  Renderer: strict('Phaser.Renderer', {
    Events: RendererEvents,
    WebGL: strict('Phaser.Renderer.WebGL', { WebGLRenderer }),
  }),
  Scale: strict('Phaser.Scale', Scale),
  Scene,
  Textures: strict('Phaser.Textures', { FilterMode }),
  TintModes,
});
