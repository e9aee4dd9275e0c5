import { test } from "vitest";
import { soakQuest } from "./runs";

test("280 descents end with no error, stall or replay mismatch", () => soakQuest("descent"));
