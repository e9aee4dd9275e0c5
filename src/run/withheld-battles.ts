/** Made by `npm run deal`: the battles that the bot wins in none of its tries. */
export const WITHHELD: readonly number[] = [
  55, 76, 153, 171, 245, 246, 291, 355, 405, 446, 480, 569, 643, 700, 758, 778, 812, 982,
];
