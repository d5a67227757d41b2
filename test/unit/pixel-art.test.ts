import { describe, expect, it } from 'vitest';
import { parsePalette, parseSprites } from '../../src/art/pixel-art.ts';

const palette = parsePalette({ path: 'palette.txt', text: '# Two colours\nk 0d0a14 ink\nw f4f1e6 chalk\n' });
const parse = (...texts: string[]) =>
  parseSprites(
    texts.map((text, index) => ({ path: `${index}.txt`, text })),
    palette,
  );

describe('the art format', () => {
  it('reads frames side by side, and options', () => {
    expect(parse('# A bat\r\n@ enemy/bat fps=10 once anchor=1,-2\r\nk. ww\r\n.w kk\r\n').get('enemy/bat')).toEqual({
      name: 'enemy/bat',
      fps: 10,
      once: true,
      anchor: { x: 1, y: -2 },
      frames: [
        { width: 2, height: 2, pixels: Uint32Array.of(0x0d0a14ff, 0, 0, 0xf4f1e6ff) },
        { width: 2, height: 2, pixels: Uint32Array.of(0xf4f1e6ff, 0xf4f1e6ff, 0x0d0a14ff, 0x0d0a14ff) },
      ],
    });
  });

  it('loops about the centre unless told otherwise', () => {
    expect(parse('@ a\nkkkk\nkkkk').get('a')).toMatchObject({ fps: 8, once: false, anchor: { x: 2, y: 1 } });
  });

  it.each([
    ['kk', '0.txt:1 must start a sprite'],
    ['@\nkk', '0.txt:1 must start a sprite'],
    ['@ a\n@ b\nk', '0.txt:1 starts a, which has no rows'],
    ['@ a fps=0\nk', '0.txt:1 has the option "fps=0"'],
    ['@ a anchor=1\nk', '0.txt:1 has the option "anchor=1"'],
    ['@ a\nk k\n\nk', "0.txt:4 must have as many frames as the sprite's first row: 2, not 1"],
    ['@ a\nkk kk\nkk k', '0.txt:3 must have a width of 2 in frame 1, not 1'],
    ['# note\n@ a\nkz', '0.txt:3 uses "z", which is not in the palette'],
  ])('names the line and the cause of a fault in %j', (text, message) => {
    expect(() => parse(text)).toThrow(message);
  });

  it('refuses a name that another file has used', () => {
    expect(() => parse('@ a\nk', '\n@ a\nw')).toThrow('1.txt:2 names a, which is taken');
  });

  it.each([
    ['k 0d0a1 ink', 'p.txt:1 must be a character, six hex digits and a name'],
    ['k 0d0a14 ink\nk ffffff white', 'p.txt:2 uses "k", which is taken'],
    ['. 0d0a14 dot', 'p.txt:1 uses ".", which is taken'],
  ])('refuses the palette %j', (text, message) => {
    expect(() => parsePalette({ path: 'p.txt', text })).toThrow(message);
  });
});
