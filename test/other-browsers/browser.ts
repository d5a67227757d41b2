/** A window of a browser, as far as the checks need it. */
export interface Tab {
  version: string;
  open(url: string): Promise<unknown>;
  /** The value of an expression in the page. */
  read(expression: string): Promise<unknown>;
  /** Holds real keys down together. A key is a letter, a space, `Enter` or `Escape`. */
  hold(keys: readonly string[], ms: number): Promise<unknown>;
  screenshot(): Promise<Uint8Array>;
  close(): Promise<unknown>;
}

export interface Browser {
  name: string;
  /** The environment variable that may name its program. */
  variable: string;
  /** Where the program usually is. */
  places: string[];
  howToInstall: string;
  start(program: string): Promise<Tab>;
}
