/** Why some stored or imported data cannot be used. The message finishes "It cannot be read: …". */
export class Fault extends Error {
  /** Each frozen release has its own copy of this class, which only the name gives away. */
  override readonly name = "Fault";

  constructor(
    message: string,
    /** What is `away` is in the archive, which did not hand it over. It may well be sound. */
    readonly kind: "damaged" | "newer" | "away" = "damaged",
  ) {
    super(message);
  }
}

export function newerVersion(): Fault {
  return new Fault("it comes from a newer version of the game", "newer");
}

/** Any other error is also put down to the data. */
export function asFault(error: unknown): Fault {
  if (error instanceof Fault) return error;
  const isFrozenFault = error instanceof Error && error.name === "Fault";
  return new Fault(isFrozenFault ? error.message : "its contents make no sense");
}

/** Gives what `read` gives, or the fault. */
export function attempt<T>(read: () => T): T | Fault {
  try {
    return read();
  } catch (error) {
    return asFault(error);
  }
}
