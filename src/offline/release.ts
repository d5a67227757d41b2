/** What the build tells the service worker. */
export interface Release {
  /** Each file's path and its integrity hash. Any change to the site therefore changes the worker's script. */
  files: Record<string, string>;
  /** The files that this version's page names. */
  named: string[];
}
