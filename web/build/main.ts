// Writes `dist/`. `cargo xtask` runs this once Trunk has compiled the engine.

import { readFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { DIST } from "./folders";
import { assemble, type Course, writeSite } from "./site";

const { values } = parseArgs({ options: { "page-only": { type: "boolean" }, course: { type: "string" } } });
const course = values.course ? (JSON.parse(readFileSync(values.course, "utf8")) as Course) : undefined;

writeSite(await assemble({ pageOnly: values["page-only"], course }), DIST);
