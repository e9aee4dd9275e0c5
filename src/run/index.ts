export type { Run, Update } from "./types";
