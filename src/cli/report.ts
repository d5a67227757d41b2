import { formatOf, type OutputFlags } from './options.ts';

export const REPORT_FORMATS = { table: [], json: ['.json'] } as const;
export type ReportFlags = OutputFlags<keyof typeof REPORT_FORMATS>;

export function reportText<Report>(flags: ReportFlags, report: Report, asTable: (report: Report) => string): string {
  return formatOf(flags, REPORT_FORMATS) === 'json' ? `${JSON.stringify(report)}\n` : asTable(report);
}
