/** Made by `npm run deal`: the battles that the bot wins in none of its tries. */
export const WITHHELD: readonly number[] = [
  50, 55, 111, 153, 200, 291, 355, 480, 546, 569, 700, 866, 879,
];
