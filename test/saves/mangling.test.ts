import { testMangling } from "./mangling";

testMangling(20);
