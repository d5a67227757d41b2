import atlas from 'virtual:atlas';
import { el, setVariables } from '../dom/elements.ts';
import type { Goods } from '../rules/entities.ts';

/** A frame of a sprite, cut from the atlas by CSS. Screen readers skip it, so put words beside it. */
export function sprite(name: string, frame = 0): HTMLElement {
  const element = el('span', 'sprite');
  const { width, height, frames } = atlas.sprites[name];
  const early = frames.at(frame) === frames[0] && atlas.early[name];
  const cut = early ? { x: 0, y: 0, sheet: width } : { ...frames.at(frame), sheet: atlas.width };
  setVariables(element, { w: width, h: height, ...cut });
  element.style.backgroundImage = `url("${early || atlas.url}")`;
  return element;
}

export function goodsIcon(goods: Goods): HTMLElement {
  return sprite(goods.type === 'heart' ? 'ui/health' : `icon/${goods.id}`, -1);
}
