// Compiles the solvers' inner loops. The results are kept in the source, so that every build and script can simply import them.
import { writeFileSync } from "node:fs";
import { assemble, MODULES } from "./build/assembly";

for (const [entry, file] of Object.entries(MODULES)) writeFileSync(file, `${JSON.stringify(await assemble(entry))}\n`);
