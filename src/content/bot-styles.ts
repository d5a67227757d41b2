/** How a bot plays. Every style runs the same code, and each but the novice differs from `skilled` in one habit. */
export interface Style {
  /** Steps from a danger's showing to the bot's knowing of it. */
  reaction: number;
  /** The most degrees by which its aim is off. */
  aimError: number;
  /** The share of warnings that it never sees. */
  misses: number;
  /** Takes the best of an offer, and not just any. */
  hasTaste: boolean;
  /** Fights only when shut in. */
  runs: boolean;
  /** Ignores warnings, and presses every button that is ready. */
  mashes: boolean;
  digsInFights: boolean;
}

const skilled: Style = {
  reaction: 15,
  aimError: 0,
  misses: 0,
  hasTaste: true,
  runs: false,
  mashes: false,
  digsInFights: true,
};

export const STYLES = {
  skilled,
  novice: { ...skilled, reaction: 24, aimError: 15, misses: 0.25, hasTaste: false },
  runner: { ...skilled, runs: true },
  masher: { ...skilled, mashes: true },
  'no-dig': { ...skilled, digsInFights: false },
} satisfies Record<string, Style>;

export type StyleName = keyof typeof STYLES;
export const STYLE_NAMES = Object.keys(STYLES) as StyleName[];
