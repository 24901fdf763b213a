// Writes `dist/`. `cargo xtask` runs this once it has compiled the engine and cut the content into pieces.

import { parseArgs } from "node:util";
import { DIST } from "./folders";
import { assemble, writeSite } from "./site";

const { values } = parseArgs({ options: { "page-only": { type: "boolean" } } });

writeSite(await assemble({ pageOnly: values["page-only"] }), DIST);
