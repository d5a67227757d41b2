import type Phaser from 'phaser';
import { variationOf } from '../../art/auto-tile.ts';
import { STILL } from '../../core/vector.ts';
import type { GameEvent } from '../../rules/events.ts';
import { type RoomState, type Run, roomOf } from '../../rules/state.ts';
import { burst } from '../effects/bursts.ts';
import { Curtain } from '../effects/curtain.ts';
import { isLostInFall } from '../effects/ground-bursts.ts';
import { Particles } from '../effects/particles.ts';
import { Shake } from '../effects/shake.ts';
import { leaveTrails } from '../effects/trail.ts';
import { leanOn } from '../lean.ts';
import type { Session } from '../session.ts';
import { BurrowView } from './burrow-view.ts';
import { paintDoorSigns } from './door-signs.ts';
import { EnemyView } from './enemy-view.ts';
import type { Frame } from './frame.ts';
import { GroundView } from './ground-view.ts';
import { HeroView } from './hero-view.ts';
import { paintLooseThings } from './loose-things.ts';
import { Motion } from './motion.ts';
import { paintProps } from './props.ts';
import { Stage } from './stage.ts';
import { TelegraphView } from './telegraph-view.ts';
import { Timers } from './timers.ts';

const DOOR_SECONDS = 0.2;
const STAIRS_SECONDS = 0.7;

/** Draws a run from its state, whichever run that is, and adds the passing effects of its events. */
export class RunView {
  readonly #session: Session;
  readonly #stage: Stage;
  readonly #motion: Motion;
  readonly #timers = new Timers();
  readonly #hero = new HeroView();
  readonly #enemies = new EnemyView();
  readonly #ground: GroundView;
  readonly #burrow: BurrowView;
  readonly #telegraphs: TelegraphView;
  readonly #particles: Particles;
  readonly #shake = new Shake();
  readonly #curtain: Curtain;
  #room: RoomState | null = null;
  /** How many of the room's dug tiles the stage knows of. */
  #dug = 0;
  #lean = STILL;

  constructor(scene: Phaser.Scene, session: Session) {
    this.#session = session;
    this.#stage = new Stage(scene, session.viewport);
    this.#motion = new Motion(session.clock);
    this.#ground = new GroundView(scene);
    this.#burrow = new BurrowView(scene);
    this.#telegraphs = new TelegraphView(scene);
    this.#particles = new Particles(this.#stage);
    this.#curtain = new Curtain(scene);
    session.stepped.listen((events) => this.#hear(events));
  }

  /** The hero has come up the stairs. */
  arrive(): void {
    this.#curtain.open(STAIRS_SECONDS);
  }

  draw(run: Run, elapsedMs: number): void {
    const { viewport, screen, speed, pace, shake, revealed, aim } = this.#session;
    const stage = this.#stage;
    const seconds = screen === 'paused' ? 0 : (elapsedMs / 1000) * speed * pace;
    const frame: Frame = {
      stage,
      run,
      room: this.#showRoom(run),
      placeOf: (thing) => this.#motion.placeOf(thing),
      ageOf: (owner, state) => this.#timers.ageOf(owner, state, stage.time),
    };
    const focus = frame.placeOf(run.hero);
    this.#lean = stage.isCalm ? STILL : leanOn(this.#lean, run, { aim, seconds });
    viewport.follow(focus, frame.room, this.#lean);
    const jolt = this.#shake.advance(elapsedMs / 1000, stage.time);
    if (shake) viewport.nudge(jolt);

    stage.begin(seconds);
    if (revealed) stage.light.reveal();
    this.#hero.draw(frame);
    this.#ground.draw(frame);
    paintProps(frame);
    paintDoorSigns(frame);
    paintLooseThings(frame);
    this.#burrow.draw(frame);
    this.#telegraphs.draw(frame);
    this.#enemies.draw(frame);
    this.#particles.draw();
    if (!stage.isCalm) this.#curtain.draw(viewport, focus, elapsedMs / 1000);
    stage.finish();
  }

  #showRoom(run: Run): RoomState {
    const room = roomOf(run);
    if (room !== this.#room) {
      this.#stage.enter(room, { biome: run.biome, variation: variationOf(room) });
      this.#particles.clear();
    } else {
      for (const tile of room.rubble.slice(this.#dug)) this.#stage.dig(tile);
    }
    this.#room = room;
    this.#dug = room.rubble.length;
    return room;
  }

  #hear(events: readonly GameEvent[]): void {
    const { run } = this.#session;
    if (!run) return;
    const { enemies, pickups } = roomOf(run);
    for (const things of [[run.hero], enemies, pickups, run.shots]) this.#motion.record(things);
    leaveTrails(this.#particles, run);
    for (const event of events) {
      if (event.type === 'roomEntered') this.#curtain.open(DOOR_SECONDS);
      this.#hero.hear(event, this.#stage.time);
      this.#enemies.hear(event, this.#stage.time);
      this.#telegraphs.hear(event, this.#stage.time);
      this.#shake.hear(event);
      if (!isLostInFall(event, events)) burst(this.#particles, event);
    }
  }
}
