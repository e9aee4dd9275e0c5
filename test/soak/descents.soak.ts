import { test } from "vitest";
import { soakQuest } from "./runs";

test("400 descents end with no error, stall or replay mismatch", () => soakQuest("descent"));
