/** Made by `npm run deal`: the battles that the bot wins in none of its tries. */
export const WITHHELD: readonly number[] = [
  31, 111, 146, 153, 321, 355, 371, 480, 642, 666, 700, 783, 866, 982,
];
