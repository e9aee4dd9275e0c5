/** Takes the unpacked body of a record from one format to the next. */
export type Migration = (kind: string, body: unknown) => unknown;

/** The first entry takes format 1 to format 2, and so on. Entries are only ever added. */
const MIGRATIONS: readonly Migration[] = [];

export const FORMAT = MIGRATIONS.length + 1;

export function migrate(
  { kind, format }: { readonly kind: string; readonly format: number },
  body: unknown,
  steps: readonly Migration[] = MIGRATIONS,
): unknown {
  return steps.slice(format - 1).reduce((older, step) => step(kind, older), body);
}
