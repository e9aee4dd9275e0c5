import { testMangling } from "../saves/mangling";

testMangling(2000);
