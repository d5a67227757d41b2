import { formatOf, type OutputFlags } from './options.ts';
import { openOutput } from './output.ts';

export const REPORT_FORMATS = { table: [], json: ['.json', '.jsonl'] } as const;
export type ReportFlags = OutputFlags<keyof typeof REPORT_FORMATS>;

/** Checks the format and the file before the long work, and returns what writes the report after it. */
export function openReport<Report>(
  flags: ReportFlags,
  asTable: (report: Report) => string,
): (report: Report) => Promise<void> {
  const format = formatOf(flags, REPORT_FORMATS);
  const output = openOutput(flags.out);
  return (report) => output.write([format === 'json' ? `${JSON.stringify(report)}\n` : asTable(report)]);
}
