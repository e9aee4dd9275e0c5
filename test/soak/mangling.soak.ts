import { testMangling } from "../saves/mangling";

testMangling(1000);
