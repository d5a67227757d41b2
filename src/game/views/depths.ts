/**
 * From bottom to top. Scenery lies under the light map; whatever takes part in a fight lies over it, in its own colours.
 * Props and actors add their y, in tiles, so that the nearer covers the farther.
 */
export const Depth = {
  backdrop: 0,
  ground: 1,
  floor: 2,
  shadows: 3,
  props: 1000,
  light: 2000,
  /** Next to the light, as each change of blend mode among the sprites would cost a draw call. */
  halos: 2000.1,
  /** Under the lantern, turned earth would glow like lava. */
  wake: 2000.2,
  craters: 2000.4,
  hazards: 2001,
  reach: 2001.5,
  telegraphs: 2002,
  glows: 2003,
  actors: 3000,
  numbers: 3900,
  /** Whatever covers the hero lets some of the hero through. */
  heroThrough: 3901,
  effects: 4000,
  marks: 5000,
  curtain: 6000,
} as const;
