import type { Size } from '../core/grid.ts';
import { InputError, quote } from '../core/input-error.ts';
import { ALL_SIDES, SIDES } from '../core/sides.ts';
import { LIMITS } from '../generator/options.ts';
import { checkChoice, checkNumber, type NumberRange } from '../generator/params/checks.ts';
import { PARAM_NAMES, PARAMS, type ParamName, type Params } from '../generator/params/declaration.ts';

/** Turns an option's text into its value, or throws an `InputError` that names `key`. */
export type Parser<T> = (key: string, text: string) => T;

/** `Number` alone would also take "", "0x10" and "Infinity". */
const DECIMAL = /^\s*[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?\s*$/i;

export function numberIn(range: NumberRange): Parser<number> {
  return (key, text) => checkNumber(key, DECIMAL.test(text) ? Number(text) : text, range);
}

export function oneOf<Choice extends string>(choices: readonly Choice[]): Parser<Choice> {
  return (key, text) => checkChoice(key, text, choices);
}

export function parsePath(key: string, text: string): string {
  if (text === '') throw new InputError(key, 'must name a file, not ""');
  return text;
}

export function sizeIn({ min, max }: NumberRange, example: string): Parser<Size> {
  return (key, text) => {
    const sides = /^\s*(\d+)\s*[x×]\s*(\d+)\s*$/i.exec(text)?.slice(1).map(Number);
    if (sides?.every((side) => side >= min && side <= max)) return { width: sides[0], height: sides[1] };
    throw new InputError(
      key,
      `must be WIDTHxHEIGHT, each from ${min} to ${max}, such as ${example}, not ${quote(text)}`,
    );
  };
}

export const parseSize = sizeIn(LIMITS.side, '41x25');

/** Letters in any order and case, or the mask itself. */
export function parseDoors(key: string, text: string): number {
  const letters = text.toUpperCase().replace(/[\s,]/g, '');
  const named = SIDES.filter(({ name }) => letters.includes(name));
  if (named.length > 0 && named.length === letters.length) return named.reduce((mask, { bit }) => mask | bit, 0);
  const mask = /^\d+$/.test(text) ? Number(text) : 0;
  if (mask >= 1 && mask <= ALL_SIDES) return mask;
  const allowed = `one or more of the letters N, W, E and S, each once, or a mask from 1 to ${ALL_SIDES}`;
  throw new InputError(key, `must be ${allowed}, not ${quote(text)}`);
}

export function parseParam(name: ParamName): Parser<Params[ParamName]> {
  const param = PARAMS[name];
  return 'choices' in param ? oneOf(param.choices) : numberIn(param);
}

export function parseAssignment(key: string, text: string): Partial<Params> {
  const equals = text.indexOf('=');
  if (equals < 0) throw new InputError(key, `must be NAME=VALUE, such as loops=0.8, not ${quote(text)}`);
  const name = oneOf(PARAM_NAMES)(`${key} name`, text.slice(0, equals));
  return { [name]: parseParam(name)(`${key} ${name}`, text.slice(equals + 1)) };
}
