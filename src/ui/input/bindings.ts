export const DIRECTIONS = ['up', 'left', 'down', 'right'] as const;
export type Direction = (typeof DIRECTIONS)[number];

export const ACTIONS = [...DIRECTIONS, 'attack', 'dodge', 'dig', 'use', 'map'] as const;
/** What a key can be bound to. */
export type Action = (typeof ACTIONS)[number];

export const ACTION_TITLES: Readonly<Record<Action, string>> = {
  up: 'Up',
  left: 'Left',
  down: 'Down',
  right: 'Right',
  attack: 'Attack',
  dodge: 'Dodge',
  dig: 'Dig',
  use: 'Use',
  map: 'Map',
};

/** Each action's key, as a `KeyboardEvent.code`: a place on the keyboard, whatever is printed there. */
export type Bindings = Readonly<Record<Action, string>>;

export const DEFAULT_BINDINGS: Bindings = {
  up: 'KeyW',
  left: 'KeyA',
  down: 'KeyS',
  right: 'KeyD',
  attack: 'KeyJ',
  dodge: 'Space',
  dig: 'KeyK',
  use: 'KeyE',
  map: 'KeyM',
};

const ARROWS: Readonly<Record<string, Direction>> = {
  ArrowUp: 'up',
  ArrowLeft: 'left',
  ArrowDown: 'down',
  ArrowRight: 'right',
};

/** The menus, the debug overlay and the browser need these, so no binding can lock a player out. */
const RESERVED = /^(Escape|(Numpad)?Enter|Tab|Backquote|F\d+|(Control|Alt|Meta)(Left|Right)|Unidentified|)$/;

export function canBind(code: string): boolean {
  return !RESERVED.test(code);
}

/** The arrows move as well, unless they have been bound to something else. */
export function actionOf(bindings: Bindings, code: string): Action | undefined {
  return ACTIONS.find((action) => bindings[action] === code) ?? ARROWS[code];
}

/** In a menu the arrows always move. */
export function menuActionOf(bindings: Bindings, code: string): Action | undefined {
  return ARROWS[code] ?? actionOf(bindings, code);
}

/** An action that had the key already takes the one given up, so each action keeps a key of its own. */
export function rebind(bindings: Bindings, action: Action, code: string): Bindings {
  const holder = ACTIONS.find((other) => bindings[other] === code) ?? action;
  return { ...bindings, [holder]: bindings[action], [action]: code };
}

export function isDirection(name: string): name is Direction {
  return DIRECTIONS.some((direction) => direction === name);
}
