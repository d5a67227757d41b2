import type { RelicId } from '../content/relics.ts';
import { RELIC_IDS, RELICS } from '../content/relics.ts';
import { GEMS } from '../content/rewards.ts';
import type { Stock } from '../content/room-kinds.ts';
import { ROOM_KINDS } from '../content/room-kinds.ts';
import { WEAPON_IDS, WEAPONS } from '../content/weapons.ts';
import { createRandom, pick, shuffled } from '../core/random.ts';
import { centreOf } from '../core/vector.ts';
import { priceScale } from './difficulty.ts';
import type { Goods, Hero, Offer } from './entities.ts';
import type { Refusal } from './events.ts';
import { heal, isWanted } from './room/pickups.ts';
import type { RoomState, Run } from './state.ts';
import { newId } from './state.ts';
import { gemsLeft, giveGem, giveRelic } from './stats.ts';
import { emit, keepOnly, type World } from './world.ts';

const PRICES: Readonly<Record<Goods['type'], number>> = { relic: 150, gem: 45, weapon: 25, heart: 20 };

type Shelf = Pick<Stock, 'weaponChance' | 'forSale'> & { goods: readonly Goods['type'][] };

export function describeGoods(goods: Goods): { title: string; description: string } {
  if (goods.type === 'heart') return { title: 'Heart', description: 'Heals one heart.' };
  if (goods.type === 'gem') return GEMS[goods.id];
  return goods.type === 'relic' ? RELICS[goods.id] : WEAPONS[goods.id];
}

/**
 * The relics that a room would offer, the first choice first. A floor shuffles one deck, and each room
 * cuts it at a place of its own, so that two rooms seldom show the same relic and none depends on the order of play.
 */
function relicsFor({ seed, depth, rooms, hero }: Run, room: RoomState): RelicId[] {
  const deck = shuffled(createRandom(seed, `relics ${depth}`), RELIC_IDS).filter(
    (id) => !hero.relics.includes(id) && !(id in hero.tallies),
  );
  const cut = Math.floor((deck.length * rooms.indexOf(room)) / rooms.length);
  return [...deck.slice(cut), ...deck.slice(0, cut)];
}

/** Fills the room's pedestals, from the seed, the place and what the hero holds. Gems make up for a lack of relics. */
export function stockPedestals(
  { run, room, hero }: World,
  stock: Shelf | undefined = ROOM_KINDS[room.kind].stock,
): void {
  if (!stock) return;
  const random = createRandom(run.seed, `offers ${run.depth} ${room.cell.x} ${room.cell.y}`);
  const relics = relicsFor(run, room);
  const gems = shuffled(random, gemsLeft(hero));
  const weapons = WEAPON_IDS.filter((id) => id !== hero.weapon);
  const shelf = stock.weaponChance && random() < stock.weaponChance ? stock.goods.with(-1, 'weapon') : stock.goods;
  room.offers = room.pedestals.map(({ x, y }, index) => {
    let goods: Goods = { type: 'heart' };
    if (shelf[index] === 'relic' && relics.length > 0) goods = { type: 'relic', id: relics.splice(0, 1)[0] };
    else if (shelf[index] === 'weapon') goods = { type: 'weapon', id: pick(random, weapons) };
    else if (shelf[index] !== 'heart' && gems.length > 0) goods = { type: 'gem', id: gems.splice(0, 1)[0] };
    return {
      id: newId(run),
      x,
      y,
      goods,
      price: stock.forSale ? Math.round(PRICES[goods.type] * priceScale(run.depth)) : 0,
    };
  });
}

function offersRelic({ goods }: Offer, id: RelicId): boolean {
  return goods.type === 'relic' && goods.id === id;
}

/** A relic that has been taken is on offer nowhere else: the room's next one takes its place. */
function withdraw(run: Run, taken: RelicId): void {
  for (const room of run.rooms) {
    const offer = room.offers.find((each) => offersRelic(each, taken));
    if (!offer) continue;
    const id = relicsFor(run, room).find((next) => !room.offers.some((each) => offersRelic(each, next)));
    if (id) offer.goods = { type: 'relic', id };
    else keepOnly(room.offers, (other) => other !== offer);
  }
}

/** Why the hero cannot buy it, if there is a reason. A gift is never refused. */
export function refusalOf(hero: Hero, { goods, price }: Offer): Refusal | null {
  if (price === 0) return null;
  if (goods.type === 'heart' && !isWanted(hero, 'heart')) return 'fullHealth';
  if (goods.type === 'weapon' && goods.id === hero.weapon) return 'alreadyHeld';
  return price > hero.coins ? 'tooDear' : null;
}

/** Answers the open choice. A refusal leaves it open. */
export function choose(world: World, choice: number | 'leave'): void {
  const { run, room, hero } = world;
  if (choice === 'leave') {
    run.phase = 'playing';
    return;
  }
  const offer = room.offers[choice];
  if (!offer) return;
  const { goods, price } = offer;
  const why = refusalOf(hero, offer);
  if (why) {
    emit(world, hero, { type: 'refused', why });
    return;
  }
  hero.coins -= price;
  if (goods.type === 'relic') giveRelic(run, goods.id);
  else if (goods.type === 'gem') giveGem(run, goods.id);
  else if (goods.type === 'weapon') hero.weapon = goods.id;
  else heal(hero);
  keepOnly(room.offers, (other) => price > 0 && other !== offer);
  if (goods.type === 'relic') withdraw(run, goods.id);
  run.phase = 'playing';
  run.prompt = null;
  emit(world, centreOf(offer), { type: 'took', goods, found: false });
}
