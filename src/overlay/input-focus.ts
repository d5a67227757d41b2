import type { Workbench } from './workbench.ts';

const TYPED_IN = 'input:is([type=text], [type=number]), textarea';
const NOT_PLAY = /^(Backquote|Tab|Shift|Control|Alt|Meta|F\d)/;

/** Stops time, and takes away any pause menu, which would hide the room. */
export function hold({ game }: Workbench): void {
  game.held = true;
  game.resume();
}

/** The game's keys and menus leave a control alone for as long as it has the focus, even once it is hidden. */
export function giveUpFocus(): void {
  document.querySelector<HTMLElement>('#overlay:focus, #overlay :focus')?.blur();
}

/**
 * Shares the keys and the pointer between the open overlay and the game. Time stands still from a touch of the
 * overlay until a key or a click goes to the game, and no key that is pressed in the overlay reaches the game.
 * While a picture covers the game, every key and click is the overlay's, wherever the focus has got to.
 */
export function shareInput(bench: Workbench, root: HTMLElement, close: () => void): void {
  const { game } = bench;
  const isOurs = ({ target }: Event): boolean =>
    game.covered || (target instanceof Element && !!target.closest('#overlay, #practice'));

  function release(): void {
    if (!game.held) return;
    game.held = false;
    bench.changed.emit();
  }

  function take(): void {
    if (!game.held && !game.autopilot) hold(bench);
  }

  function hearKey(event: KeyboardEvent): void {
    const { target, code, key, repeat, shiftKey } = event;
    const isCommand = event.ctrlKey || event.metaKey;
    if (root.hidden) return;
    if (isOurs(event)) event.stopPropagation();
    if (target instanceof HTMLElement && target.matches(TYPED_IN)) {
      if (code === 'Escape' && isOurs(event)) root.focus();
    } else if (isCommand) {
      const letter = key.toLowerCase();
      if (letter !== 'z' && letter !== 'y') return;
      event.preventDefault();
      if (letter === 'y' || shiftKey) bench.redo();
      else bench.undo();
    } else if (isOurs(event)) {
      if (!repeat && (code === 'Backquote' || code === 'Escape')) close();
    } else if (!NOT_PLAY.test(code) && !event.altKey) release();
  }

  // The game listens on the window, which an event reaches after the document.
  document.addEventListener('keydown', hearKey);
  document.addEventListener('pointerdown', (event) => root.hidden || isOurs(event) || release());
  for (const type of ['pointerdown', 'focusin']) root.addEventListener(type, take);
}
