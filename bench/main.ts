// Prints each figure beside its target. `cargo xtask bench` builds what is measured, then runs this.

import { cpus, loadavg } from "node:os";
import { parseArgs } from "node:util";
import { bombs } from "./bombs";
import { growth } from "./growth";
import { pauses } from "./pauses";
import { race, scaling } from "./scheduling";
import { typing, typingAtSize } from "./typing";
import { weight } from "./weight";

const { values, positionals } = parseArgs({ options: { program: { type: "string" } }, allowPositionals: true });
if (!values.program) throw new Error("--program must name the podplace program.");

const PARTS: Record<string, (program: string) => void | Promise<void>> = {
  weight,
  typing,
  large: typingAtSize,
  pauses,
  race,
  scaling: (program) => {
    scaling(program);
    growth(program);
  },
  bombs,
};

const unknown = positionals.find((name) => !Object.hasOwn(PARTS, name));
if (unknown) {
  console.error(`\`${unknown}\` is not a part; the parts are ${Object.keys(PARTS).join(", ")}.`);
  process.exit(2);
}

console.log(`${cpus().length} x ${cpus()[0]?.model}, load ${loadavg()[0]?.toFixed(1)}`);
for (const [name, measure] of Object.entries(PARTS)) {
  if (positionals.length === 0 || positionals.includes(name)) await measure(values.program);
}
