/** The colours of assets/palette.txt that are drawn without a sprite. */
export const Colour = {
  black: 0x020104,
  ink: 0x0d0a14,
  chalk: 0xf4f1e6,
  wine: 0x6b1a2e,
  red: 0xb3303a,
  ember: 0xe5622f,
  amber: 0xf79a3a,
  gold: 0xffd95e,
  moss: 0x6bb85c,
  water: 0x3fb8c4,
  ice: 0xa4f0e6,
  plum: 0xa252b5,
  rose: 0xd9707f,
  /** Brighter than any sprite, and kept for warnings. */
  alarm: 0xff6a70,
} as const;
