export const median = (values: number[]) => values.toSorted((a, b) => a - b)[values.length >> 1];

export function heading(title: string, baseline: string) {
  console.log(`\n${title}\n${'game'.padStart(40)}${baseline.padStart(14)}`);
}

interface Row {
  ours: number;
  baseline: number;
  unit?: string;
  digits?: number;
  /** The target: the most that `ours` may be. */
  most?: number;
}

export function row(name: string, { ours, baseline, unit = '', digits = 0, most }: Row) {
  const show = (value: number) => `${value.toFixed(digits)} ${unit}`.trim();
  const ratio = baseline > 0 ? `${(ours / baseline).toFixed(2)} x` : '';
  const verdict = most === undefined ? '' : `   ${ours <= most ? 'within' : 'OVER'} the target of ${show(most)}`;
  console.log(
    `  ${name.padEnd(28)}${show(ours).padStart(10)}${show(baseline).padStart(14)}${ratio.padStart(10)}${verdict}`,
  );
}
