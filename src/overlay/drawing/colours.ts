import { MOLE_COLOURS } from '../../formats/plan.ts';

/** From a picture's 0xRRGGBBAA. */
export function toCss(colour: number): string {
  return `#${colour.toString(16).padStart(8, '0')}`;
}

export function toCssLegend(legend: Readonly<Record<string, number>>): Record<string, string> {
  return Object.fromEntries(Object.entries(legend).map(([name, colour]) => [name, toCss(colour)]));
}

/** By a mole's id. */
export const MOLES = MOLE_COLOURS.map(toCss);

export const MOLE_LEGEND = Object.fromEntries(MOLES.slice(1).map((colour, index) => [`mole ${index + 1}`, colour]));

export const Ink = {
  dark: '#0d0a14',
  grid: '#2b2840',
  quiet: '#9aa3ba',
  chalk: '#f4f1e6',
  gold: '#ffd95e',
  amber: '#f79a3a',
  red: '#ff5a5f',
  green: '#6bd85c',
  water: '#3fd0dc',
  plum: '#d68af0',
} as const;

export const SERIES_COLOURS = { A: Ink.water, B: Ink.gold } as const;
