import { Tile } from '../core/grid.ts';
import type { Pocket, Prop, Spawn } from './layout.ts';
import type { Step } from './record.ts';
import { Rock } from './rock.ts';

/** Plays one room's steps back, to show it as it stood at any moment. */
export class Playback {
  rock = new Rock({ width: 0, height: 0 });
  enemies: Spawn[] = [];
  props: Prop[] = [];
  pockets: Pocket[] = [];

  apply(step: Step): void {
    const { rock } = this;
    switch (step.type) {
      case 'begin':
        this.rock = new Rock(step);
        this.enemies = [];
        this.props = [];
        this.pockets = [];
        break;
      case 'sketch':
        rock.tiles.set(step.tiles);
        rock.ground.set(step.ground);
        break;
      case 'dig':
        rock.dig(step, step.mole, step.reason);
        break;
      case 'refill':
        rock.refill(step);
        break;
      case 'tile':
        rock.lay(step, step.cells);
        break;
      case 'ground':
        for (const { x, y } of step.tiles) rock.ground[y * rock.width + x] = step.ground;
        break;
      case 'prop':
        this.props.push({ x: step.x, y: step.y, kind: step.kind });
        break;
      case 'pocket':
        this.pockets.push({ x: step.x, y: step.y, kind: step.kind });
        break;
      case 'enemy':
        this.enemies.push({ x: step.x, y: step.y, kind: step.kind, followers: step.followers });
        break;
      case 'chest':
      case 'stairs':
        rock.tiles[step.y * rock.width + step.x] = step.type === 'chest' ? Tile.Chest : Tile.Stairs;
        break;
    }
  }
}
