/** How a war begins. */

export const GRIEVANCES: readonly string[] = [
  "{one} fouled the only spring that {other} could drink from.",
  "{one} hanged an envoy, and {other} have not had the body back.",
  "{one} were paid to guard a door, and {other} found it open.",
  "{one} and {other} each hold half of one map.",
  "{one} dug through the graves of {other}, and kept what they found.",
  "{one} left a wedding early, and {other} counted the spoons.",
  "{one} ran from a fight in which {other} stood, and died.",
  "{one} say that the forge was promised to them. So do {other}.",
];

export const AMBITION = "{one} have buried one enemy, and {other} are next.";
