/** Made by `npm run deal`: the battles that the bot wins in none of its tries. */
export const WITHHELD: readonly number[] = [
  29, 55, 76, 153, 245, 246, 291, 321, 355, 480, 546, 643, 700, 706, 758, 778, 812, 866,
];
