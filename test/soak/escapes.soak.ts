import { test } from "vitest";
import { soakQuest } from "./runs";

test("600 escapes end with no error, stall or replay mismatch", () => soakQuest("escape"));
