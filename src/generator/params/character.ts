import type { Size } from '../../core/grid.ts';
import type { Random } from '../../core/random.ts';
import type { Params } from './declaration.ts';

/** The thickest walls, up to the margin asked for, that leave space for three tunnels side by side, with a tile to spare. */
function fittingMargin({ wallMargin, corridorWidth }: Readonly<Params>, { width, height }: Size): number {
  const spare = Math.min(width, height) - 3 - 3 * corridorWidth;
  return Math.max(1, Math.min(wallMargin, spare >> 1));
}

/** The settings as one room takes them. Fixed quotas would pass every check and make all rooms alike. */
export function drawCharacter(params: Readonly<Params>, size: Size, random: Random): Params {
  const stray = (): number => (random() * 2 - 1) * params.variety;
  // 0 and 1 stay as they are: "never" and "always" are promises.
  const share = (value: number): number => value + stray() * Math.min(value, 1 - value);
  const halfShare = (value: number): number => (value + share(value)) / 2;
  return {
    ...params,
    wallMargin: fittingMargin(params, size),
    straightness: share(params.straightness),
    chambers: share(params.chambers),
    roundness: share(params.roundness),
    roughness: share(params.roughness),
    deadEnds: share(params.deadEnds),
    loops: halfShare(params.loops),
    fillDensity: halfShare(params.fillDensity),
    dugShare: params.dugShare * (1 + 0.2 * stray()),
    tileSize: Math.round(params.tileSize * (1 + 0.3 * stray())),
  };
}
