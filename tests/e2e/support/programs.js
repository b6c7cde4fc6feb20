import { readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "./server.js";

/** Solutions in the styles that pupils and textbooks use. */
export const PROGRAMS = join(ROOT, "tests/e2e/fixtures/programs");
export const CLASSIC = readFileSync(join(PROGRAMS, "classic.py"), "utf8");
/** Its moves for three disks. */
export const SOLUTION = ["AC", "AB", "CB", "AC", "BA", "BC", "AC"];
