import { test } from "vitest";
import { soakQuest } from "./runs";

test("1,000 escapes end with no error, stall or replay mismatch", () => soakQuest("escape"));
