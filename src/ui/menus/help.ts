import { el } from '../../dom/elements.ts';
import { hint } from '../input/hints.ts';
import { sprite } from '../sprite.ts';
import type { Ui } from '../ui.ts';
import type { Menu } from './menu-stack.ts';
import { backButton, facts, panel } from './widgets.ts';

const TIPS: Readonly<Record<string, string>> = {
  'ui/stairs': 'Find the stairs and climb. A boss guards every third floor.',
  'ui/dodge': 'Every attack is marked first. Nothing can touch you while you dodge.',
  'ui/charge-full': 'Hold Dig to burrow under blows and walls, and let go to erupt. Hits refill it.',
  'ui/chest': 'A sign at a door shows what its room gives. Coins buy more in shops.',
  'ui/hero': 'With no enemy awake, the map takes you to any room you have seen.',
};

export function helpMenu(ui: Ui): Menu {
  const { keys } = ui.settings.values;
  const controls = facts({
    Move: hint(keys, 'move'),
    Aim: hint(keys, 'aim'),
    Attack: hint(keys, 'attack'),
    Dodge: hint(keys, 'dodge'),
    Dig: hint(keys, 'dig'),
    Use: hint(keys, 'use'),
    Map: hint(keys, 'map'),
    Pause: hint(keys, 'pause'),
  });
  const tips = Object.entries(TIPS).map(([icon, text]) => el('li', {}, sprite(icon), text));
  return panel('help', 'How to play', el('div', 'sides', controls, el('ul', 'tips', ...tips)), backButton(ui));
}
