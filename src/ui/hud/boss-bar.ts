import { CREATURES, isBoss } from '../../content/creatures.ts';
import { el, fill, setVariables, whenChanged } from '../../dom/elements.ts';
import { phaseOf } from '../../rules/enemies/modes.ts';
import type { Enemy } from '../../rules/entities.ts';
import { roomOf } from '../../rules/state.ts';
import type { HudPart } from './part.ts';

export function createBossBar(): HudPart {
  const name = el('div', 'name');
  const bar = el('div', { class: 'bar', role: 'meter' }, el('div', 'lost'), el('div', 'left'));
  const element = el('div', 'boss', name, bar);
  const show = whenChanged((_: string | undefined, boss: Enemy | undefined) => {
    element.hidden = !boss;
    if (!boss) return;
    const { title } = CREATURES[boss.kind];
    const share = Math.max(0, boss.hp / boss.maxHp);
    const phase = phaseOf(boss);
    fill(name, title, phase !== undefined && el('em', {}, ` ${phase.title}`));
    bar.ariaLabel = title;
    bar.ariaValueNow = String(Math.ceil(share * 100));
    setVariables(bar, { share });
  });
  return {
    element,
    update(run): void {
      const boss = roomOf(run).enemies.find(({ kind }) => isBoss(kind));
      show(boss && `${boss.kind} ${boss.hp} ${boss.phase}`, boss);
    },
  };
}
