/** What the cards, lists and questions of the play screen say about the scene as it stands. */
export * from "./caption";
export { conditionFacts, examine, examineSlot } from "./examine";
export { describeForecast } from "./forecast";
export * from "./plans";
export * from "./questions";
export * from "./sights";
export { fullStatus } from "./status";
