// Writes `dist/`. `cargo xtask` runs this once Trunk has compiled the engine.

import { join } from "node:path";
import { parseArgs } from "node:util";
import { ROOT } from "./bundle";
import { assemble, writeSite } from "./site";

const { values } = parseArgs({ options: { "page-only": { type: "boolean" } } });

writeSite(await assemble({ pageOnly: values["page-only"] }), join(ROOT, "dist"));
