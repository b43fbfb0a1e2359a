import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { assemble, MODULES } from "../../scripts/build/assembly";

test.each(Object.entries(MODULES))("%s compiles to what is kept; if not, run make:assembly", async (entry, file) => {
  expect(await assemble(entry)).toEqual(JSON.parse(readFileSync(file, "utf8")));
});
