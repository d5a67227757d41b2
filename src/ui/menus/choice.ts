import { WEAPONS } from '../../content/weapons.ts';
import { centreOf, distance } from '../../core/vector.ts';
import { el } from '../../dom/elements.ts';
import type { Offer } from '../../rules/entities.ts';
import { describeGoods, refusalOf } from '../../rules/offers.ts';
import { type Run, roomOf } from '../../rules/state.ts';
import { hearts, purse } from '../gauges.ts';
import { goodsIcon, sprite } from '../sprite.ts';
import type { Ui } from '../ui.ts';
import type { Menu } from './menu-stack.ts';
import { backButton, button, first, panel } from './widgets.ts';

function obstacle(offer: Offer, { hero }: Run): string | null {
  const why = refusalOf(hero, offer);
  return why && { tooDear: `${offer.price - hero.coins} short`, fullHealth: 'Not hurt', alreadyHeld: 'In hand' }[why];
}

function card({ host }: Ui, run: Run, offer: Offer): HTMLElement {
  const { title, description } = describeGoods(offer.goods);
  const reason = obstacle(offer, run);
  const swap = offer.goods.type === 'weapon' && offer.goods.id !== run.hero.weapon;
  const held = offer.goods.type === 'gem' && run.hero.gems[offer.goods.id];
  const price = el(
    'span',
    'price',
    sprite('ui/coin'),
    String(offer.price),
    el('span', 'unseen', ' coins '),
    reason && el('em', {}, reason),
  );
  const content = [
    goodsIcon(offer.goods),
    el('strong', {}, title),
    el(
      'span',
      'text',
      description,
      held ? el('span', 'swap', ` You have ${held}.`) : null,
      swap && el('span', 'swap', ` Replaces your ${WEAPONS[run.hero.weapon].title.toLowerCase()}.`),
    ),
    offer.price > 0 && price,
  ];
  const element = button(content, () => host.send({ choose: roomOf(run).offers.indexOf(offer) }), 'card');
  if (reason) element.ariaDisabled = 'true';
  return element;
}

/** The pick of a cleared room, a treasure room or a boss, or a shop's stock. It opens on the pedestal that the hero stands by. */
export function choiceMenu(ui: Ui, run: Run): Menu {
  const { offers } = roomOf(run);
  const cards = offers.map((offer) => card(ui, run, offer));
  const distances = offers.map((offer) => distance(centreOf(offer), run.hero));
  first(cards[distances.indexOf(Math.min(...distances))]);
  const forSale = offers.some(({ price }) => price > 0);
  const note = forSale
    ? el('div', 'note', hearts(run.hero), purse(run.hero.coins))
    : el('p', 'note', 'The others crumble to dust.');
  const menu = panel(
    'choice',
    forSale ? 'Shop' : 'Take one',
    note,
    el('div', 'cards', ...cards),
    backButton(ui, 'Leave'),
  );
  return { ...menu, close: () => ui.host.send({ choose: 'leave' }) };
}
