/** Answers a battle's setup with its par, away from the page's thread. */

import * as v from "valibot";
import { setupSchema } from "../engine";
import { findPar } from "./par";

addEventListener("message", ({ data }) => {
  const { seed, heroClass, quest, difficulty } = v.parse(setupSchema, data);
  postMessage(findPar({ seed, heroClass, quest, difficulty }));
});
