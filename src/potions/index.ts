/** The potion catalogue's rules. The game, the apothecary and the server all use these. */
export * from "./api";
export * from "./catalogue";
export * from "./rules";
