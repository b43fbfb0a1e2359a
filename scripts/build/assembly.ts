import { main } from "assemblyscript/asc";

/** Each entry in assembly/, and the file that keeps the bytes that it compiles to. */
export const MODULES = {
  "assembly/linkapix/loops.ts": "src/games/linkapix/solver/loops-module.json",
  "assembly/pentomino/sweep.ts": "src/games/pentomino/solver/sweep-module.json",
} as const;

/** Nothing is freed or collected, and no index is checked. A fault such as running out of memory is a trap. */
const OPTIONS = "-O3 --runtime stub --noAssert --uncheckedBehavior always --use abort= --outFile module".split(" ");

export async function assemble(entry: string): Promise<number[]> {
  let bytes: number[] = [];
  const writeFile = (_name: string, contents: Uint8Array | string): void => {
    bytes = [...(contents as Uint8Array)];
  };
  const { error, stderr } = await main([entry, ...OPTIONS], { writeFile });
  if (error) throw new Error(`${entry} does not compile.\n${stderr}`);
  return bytes;
}
