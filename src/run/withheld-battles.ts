/** Made by `npm run deal`: the battles that the bot wins in none of its tries. */
export const WITHHELD: readonly number[] = [
  55, 111, 153, 187, 246, 291, 330, 355, 480, 700, 941, 951, 982,
];
