/** The little that all three engines can be asked to do in the same way. */
export interface Browser {
  readonly version: string;
  visit(url: string): Promise<void>;
  /** Runs a function in the page. It sees nothing of this process but its JSON argument. */
  run<Argument, Result>(
    inPage: (argument: Argument) => Result | Promise<Result>,
    argument: Argument,
  ): Promise<Result>;
  screenshot(): Promise<Buffer>;
  close(): Promise<void>;
}

/** `proxyPort` is a loopback proxy that refuses everything; only 127.0.0.1 goes round it. */
export type Launcher = (proxyPort: number) => Promise<Browser>;

export const WINDOW = { width: 1280, height: 720 };

/** A function's call as source text. tsx wraps inner functions in `__name`, which pages lack. */
export function callText(inPage: (argument: never) => unknown, argument: unknown): string {
  return `((__name) => (${inPage})(${JSON.stringify(argument)}))((inner) => inner)`;
}
