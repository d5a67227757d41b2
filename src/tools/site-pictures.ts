import { type Art, inkOf, spriteOf } from '../art/art.ts';
import { blankPicture, blend, enlarge, paintPicture, pixelAt, stamp } from '../art/picture.ts';
import type { Picture } from '../art/pixel-art.ts';
import { TILE_SIZE } from '../art/pixel-art-atlas.ts';
import { type Point, pointAt, type Size, Tile } from '../core/grid.ts';
import { createRoomPainter, roomArtOf } from '../formats/paint-room.ts';
import type { Room } from '../generator/layout.ts';

export const SHARE_SIZE: Size = { width: 1200, height: 640 };
const SHARE_SCALE = 5;

/** The lantern's light on an icon, from the middle outwards, as characters of the palette. */
const HALO = 'dddcba';

type Standing = [name: string, x: number, y: number];

/** Who stands in the share preview, back to front. */
const CAST: Standing[] = [
  ['enemy/bat/idle', 136, 96],
  ['enemy/ratKing/idle', 182, 114],
  ['prop/chest-closed', 48, 110],
  ['hero/dig-side', 86, 114],
  ['enemy/rat/windup', 122, 118],
];

/** Puts a sprite's anchor on a pixel. Enemies are mirrored, to face the hero. */
function stand(target: Picture, art: Art, [name, x, y]: Standing): Picture {
  const { frames, anchor } = spriteOf(art, name);
  const [frame] = frames;
  const mirrored = name.startsWith('enemy/');
  const shown = mirrored ? paintPicture(frame, (u, v) => pixelAt(frame, frame.width - 1 - u, v)) : frame;
  stamp(target, shown, { x: x - (mirrored ? frame.width - anchor.x : anchor.x), y: y - anchor.y });
  return target;
}

/** 0 in the middle of a picture, and 1 in the middle of each edge. */
function farness({ width, height }: Size, { x, y }: Point): number {
  return Math.hypot((2 * x + 1) / width - 1, (2 * y + 1) / height - 1);
}

export function paintFavicon(art: Art): Picture {
  return enlarge(stand(blankPicture({ width: 24, height: 24 }), art, ['hero/idle-down', 12, 21]), 2);
}

export function paintIcon(art: Art, { size, across }: { size: number; across: number }): Picture {
  const square = { width: across, height: across };
  const halo = paintPicture(square, (x, y) => {
    return art.palette.get(HALO[Math.floor(farness(square, { x, y }) * 4.2)]) ?? inkOf(art);
  });
  return enlarge(stand(halo, art, ['hero/dig-down', across / 2, across / 2 + 8]), size / across);
}

/** A set, not a generated room, so that the cast always has floor to stand on. */
function emptyHall(): Room {
  const size = {
    width: SHARE_SIZE.width / SHARE_SCALE / TILE_SIZE,
    height: SHARE_SIZE.height / SHARE_SCALE / TILE_SIZE,
  };
  const tiles = Uint8Array.from({ length: size.width * size.height }, (_, index) => {
    const { x, y } = pointAt(size, index);
    return y < 2 || x === 0 || x === size.width - 1 ? Tile.Wall : Tile.Floor;
  });
  const torches = [2, 12].map((x) => ({ x, y: 1 }));
  const nothing = { doors: [], pieces: [], enemies: [], chests: [], traps: [], ore: [], pedestals: [], landing: null };
  const sort = { seed: 'share', biome: 'cellars', style: 'tunnels', kind: 'boss', mask: 0, attempts: 1 } as const;
  const plain = new Uint8Array(tiles.length);
  return {
    ...size,
    ...nothing,
    ...sort,
    tiles,
    diggers: plain,
    ground: plain,
    raids: [],
    reward: null,
    props: [],
    pockets: [],
    torches,
  };
}

export function paintSharePreview(art: Art): Picture {
  const ground = createRoomPainter(roomArtOf(art))(emptyHall());
  const picture = paintPicture(ground, (x, y) => {
    const gloom = Math.min(0.9, 0.15 + 0.45 * farness(ground, { x, y }) ** 2);
    return blend(pixelAt(ground, x, y), inkOf(art) - 0xff + Math.round(gloom * 0xff));
  });
  const [logo] = spriteOf(art, 'ui/logo').frames;
  stamp(picture, logo, { x: (picture.width - logo.width) >> 1, y: 8 });
  for (const standing of CAST) stand(picture, art, standing);
  return enlarge(picture, SHARE_SCALE);
}
