import { test } from "vitest";
import { liveLong } from "../saves/long-life";

test("a life of 1,200 runs loses nothing in 5 MB of localStorage", () => liveLong(1200, 5_000_000));
