import { BIOME_NAMES, type BiomeName } from '../../content/biomes.ts';
import { dwellersOf, type EnemyKind, ROLES, type Role } from '../../content/creatures.ts';
import { ENEMIES } from '../../content/enemies.ts';
import { pickWeighted, type Random } from '../../core/random.ts';

interface Template {
  /** The leader first. */
  core: readonly Role[];
  /** Added in turn while the budget lasts. */
  ranks: readonly Role[];
  /** The budgets at which it is met. */
  from: number;
  upTo?: number;
  weight: number;
}

/** A biome that has nobody for one of a template's roles goes without that template. */
const TEMPLATES: readonly Template[] = [
  { core: ['swarm'], ranks: ['swarm'], from: 0, upTo: 7.5, weight: 2 },
  { core: ['ranged'], ranks: ['swarm', 'swarm', 'ranged'], from: 4, upTo: 10, weight: 2 },
  { core: ['front'], ranks: ['swarm', 'swarm', 'ranged'], from: 5, weight: 3 },
  { core: ['support'], ranks: ['swarm', 'swarm', 'front'], from: 5.5, weight: 2 },
  { core: ['front', 'ranged'], ranks: ['ranged', 'front'], from: 6.5, weight: 4 },
  { core: ['front', 'support'], ranks: ['swarm', 'swarm', 'ranged'], from: 7, weight: 4 },
];

/** More would not be read at a glance. Only a budget beyond what seven can cost buys more. */
const MOST_BODIES = 7;
const COST_OF_A_BODY = 2.5;

interface Recruit {
  kind: EnemyKind;
  cost: number;
  weight: number;
}

/** Who can fill each role in a biome, and the templates that they can man. */
interface Roster {
  recruits: Record<Role, Recruit[]>;
  templates: Template[];
}

function rosterOf(biome: BiomeName): Roster {
  const inRole = (role: Role): Recruit[] =>
    dwellersOf(biome).flatMap((kind) => {
      const { squad } = ENEMIES[kind];
      return squad?.role === role ? [{ kind, cost: squad.cost, weight: squad.biomes[biome] ?? 0 }] : [];
    });
  const recruits = Object.fromEntries(ROLES.map((role) => [role, inRole(role)])) as Roster['recruits'];
  const isManned = ({ core, ranks }: Template): boolean =>
    [...core, ...ranks].every((role) => recruits[role].length > 0);
  return { recruits, templates: TEMPLATES.filter(isManned) };
}

const ROSTERS = Object.fromEntries(BIOME_NAMES.map((biome) => [biome, rosterOf(biome)]));

const byWeight = ({ weight }: { weight: number }): number => weight;

/** A squad's members, the leader first. Each role is filled by one kind, so that the squad reads as a whole. */
export function composeSquad(biome: BiomeName, budget: number, random: Random): EnemyKind[] {
  const { recruits, templates } = ROSTERS[biome];
  const met = templates.filter(({ from, upTo = budget }) => budget >= from && budget <= upTo);
  const { core, ranks } = pickWeighted(random, met, byWeight);
  const cast = new Map<Role, Recruit>();
  const squad: EnemyKind[] = [];
  let left = budget;
  const enlist = (role: Role): boolean => {
    const recruit = cast.get(role) ?? pickWeighted(random, recruits[role], byWeight);
    cast.set(role, recruit);
    const { kind, cost } = recruit;
    if (cost > left && squad.length > 0) return false;
    squad.push(kind);
    left -= cost;
    return true;
  };
  core.forEach(enlist);
  const most = Math.max(MOST_BODIES, budget / COST_OF_A_BODY);
  for (let n = 0; squad.length < most; n++) if (!enlist(ranks[n % ranks.length]) && !enlist('swarm')) break;
  return squad;
}
