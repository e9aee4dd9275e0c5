/** What the server and the page agree on. */
import { type Potion, type PotionClass, type PotionType, typeOf } from "./catalogue";

export const POTIONS_PATH = "/api/v1/potions";

/**
 * The name of a `<meta>` tag that the server adds to the page. Without it the page is on a static
 * host, and never asks for an API that is not there.
 */
export const API_MARKER = "potion-api";

export interface PotionRecord {
  readonly potion_name: string;
  readonly potion_type: PotionType;
  readonly potion_class: PotionClass;
  readonly location: string;
}

export function toRecord({ name, potionClass }: Potion): PotionRecord {
  return {
    potion_name: name,
    potion_type: typeOf(potionClass),
    potion_class: potionClass,
    location: `${POTIONS_PATH}/${name}`,
  };
}
