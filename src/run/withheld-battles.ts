/** Made by `npm run deal`: the battles that the bot wins in none of its tries. */
export const WITHHELD: readonly number[] = [
  29, 55, 76, 111, 153, 187, 245, 291, 321, 355, 427, 480, 546, 569, 596, 643, 700, 758, 812, 866,
  982,
];
