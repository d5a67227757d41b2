import { fromVersion1 } from './from-version-1.ts';

/** Turns the JSON of one version, not yet checked, into that of the next. */
export type Migration = (older: unknown) => unknown;

/** The first entry leads from version 1 to 2. Adding one raises the version; see docs/saves.md. */
export const MIGRATIONS: readonly Migration[] = [fromVersion1];
