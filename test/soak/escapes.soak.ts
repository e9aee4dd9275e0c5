import { test } from "vitest";
import { soakQuest } from "./runs";

test("280 escapes end with no error, stall or replay mismatch", () => soakQuest("escape"));
