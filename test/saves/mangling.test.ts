import { testMangling } from "./mangling";

testMangling(30);
