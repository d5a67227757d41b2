export type Child = Node | string | false | null;
/** As in HTML, an attribute such as `hidden` or `checked` counts by being there, even if it is false. */
export type Attributes = Record<string, string | number | boolean>;

/** Makes an element. Strings among its children stay text, whatever they hold. */
export function el<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  classOrAttributes: string | Attributes = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  const attributes = typeof classOrAttributes === 'string' ? { class: classOrAttributes } : classOrAttributes;
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  fill(element, ...children);
  return element;
}

export function fill(element: Element, ...children: Child[]): void {
  element.replaceChildren(...children.filter((child) => child !== false && child !== null));
}

/** Wraps `draw` so that it runs only when its first argument differs from last time. That keeps the HUD cheap. */
export function whenChanged<Key, Rest extends unknown[]>(
  draw: (key: Key, ...rest: Rest) => void,
): (key: Key, ...rest: Rest) => void {
  let last: { key: Key } | null = null;
  return (key, ...rest): void => {
    if (last && last.key === key) return;
    last = { key };
    draw(key, ...rest);
  };
}

/** Sets CSS custom properties: `{ rows: 3 }` becomes `--rows: 3`. */
export function setVariables(element: HTMLElement, variables: Readonly<Record<string, string | number>>): void {
  for (const [name, value] of Object.entries(variables)) element.style.setProperty(`--${name}`, String(value));
}
