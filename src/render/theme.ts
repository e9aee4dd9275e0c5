import type { Settings } from "../saves";

export interface Theme {
  readonly highContrast: boolean;
  /** Icons in place of ASCII, for the things that have one. */
  readonly pictures: boolean;
}

export function themeOf({ theme, pictures }: Settings): Theme {
  return { highContrast: theme === "contrast", pictures };
}
