import { GLYPH, letter as write } from '../art/lettering.ts';
import { packTiles } from '../art/pack-atlas.ts';
import { blankPicture, stamp } from '../art/picture.ts';
import type { Picture } from '../art/pixel-art.ts';
import { TILE_SIZE } from '../art/pixel-art-atlas.ts';
import { biomeSprites, PROP_SPRITES, pocketSprite, propSprite, trapSprite } from '../art/sprite-names.ts';
import { BIOMES, type BiomeName } from '../content/biomes.ts';
import { dwellersOf } from '../content/creatures.ts';
import { Ground } from '../content/ground.ts';
import { trapAt } from '../content/traps.ts';
import { Hold, LETTERS, type Letter } from '../generator/sketches/letters.ts';
import type { Layout } from './arrangement.ts';
import type { RoomArt } from './paint-room.ts';
import { GROUND_COLOURS, MARKS, WALL } from './plan.ts';
import { enemySprite } from './room-sprites.ts';
import { toTiled } from './tiled.ts';
import { ALPHABET, FIRST_ART, SPRITE_ANCHOR, SPRITE_SIDE, Tilesets } from './tiled-tilesets.ts';

const TILE = { width: TILE_SIZE, height: TILE_SIZE };
const UNDECIDED = 0x5b5870ff;
const LETTERING = { zoom: 2, colour: 0x8a8794ff };
/** These have no picture that would tell them from their neighbours. */
const WRITTEN = '?o';

function spriteOfLetter({ thing, prop, pocket }: Letter, biome: BiomeName): string | undefined {
  const things: Record<NonNullable<Letter['thing']>, string> = {
    chest: PROP_SPRITES.chestClosed,
    squad: enemySprite(dwellersOf(biome)[0]),
    boss: enemySprite(BIOMES[biome].boss),
    stairs: PROP_SPRITES.stairs,
    arrival: PROP_SPRITES.landing,
    pedestal: PROP_SPRITES.pedestal,
    trap: trapSprite(trapAt(biome, { x: 0, y: 0 }), 'idle'),
    torch: biomeSprites(biome).torch,
    ore: PROP_SPRITES.ore,
  };
  return (thing && things[thing]) ?? (prop && propSprite(prop)) ?? (pocket && pocketSprite(pocket));
}

/** A letter in the colours of a plan, with the middle of its sprite on top. */
function letterTile(art: RoomArt, glyph: string, biome: BiomeName): Picture {
  const letter = LETTERS[glyph];
  const { hold, ground = Ground.Plain } = letter;
  const solid = glyph === '+' ? MARKS.door : WALL;
  const tile = blankPicture(
    TILE,
    hold === Hold.Free ? UNDECIDED : hold === Hold.Solid ? solid : GROUND_COLOURS[ground],
  );
  const inset = (length: number): number => (TILE_SIZE - length) >> 1;
  const sprite = spriteOfLetter(letter, biome);
  const picture = sprite && art.stillOf(sprite).picture;
  if (picture) stamp(tile, picture, { x: inset(picture.width), y: inset(picture.height) });
  const { zoom } = LETTERING;
  if (WRITTEN.includes(glyph))
    write(tile, glyph, { x: inset(zoom * GLYPH.width), y: inset(zoom * GLYPH.height), ...LETTERING });
  return tile;
}

function paintTilesets(art: RoomArt, tilesets: Tilesets): Picture {
  const { biome, size, sprites } = tilesets;
  const letters = Array.from({ length: FIRST_ART }, (_, id) =>
    id < ALPHABET.length ? letterTile(art, ALPHABET[id], biome) : blankPicture(TILE),
  );
  const image = blankPicture(size);
  stamp(image, packTiles([...letters, ...art.tilesOf(biome)]).picture, { x: 0, y: 0 });
  sprites.forEach((name, place) => {
    const { picture, anchor } = art.stillOf(name);
    const tile = blankPicture({ width: SPRITE_SIDE, height: SPRITE_SIDE });
    stamp(tile, picture, { x: SPRITE_ANCHOR.x - anchor.x, y: SPRITE_ANCHOR.y - anchor.y });
    stamp(image, tile, tilesets.cornerOfSprite(place));
  });
  return image;
}

export interface TiledFiles {
  map: string;
  picture: Picture;
}

/** A Tiled map, and the picture that it expects to find beside it under the name `image`. */
export function tiledFilesOf(art: RoomArt, layout: Layout, image: string): TiledFiles {
  return {
    map: `${JSON.stringify(toTiled(layout, { image }))}\n`,
    picture: paintTilesets(art, new Tilesets(layout.biome)),
  };
}
