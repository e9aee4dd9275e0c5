/** Made by `npm run deal`: the battles that the bot wins in none of its tries. */
export const WITHHELD: readonly number[] = [
  6, 31, 82, 111, 153, 339, 355, 361, 371, 446, 466, 471, 480, 642, 647, 662, 666, 700, 783, 852,
  866, 982,
];
