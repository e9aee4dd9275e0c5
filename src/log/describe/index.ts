/** What things are and do, for examining, the inventory and the codex. */
export { describeAbility, describePower } from "./effects";
export * from "./entries";
export * from "./glossary";
