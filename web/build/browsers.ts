// How the browser tests and the benchmark start a browser.

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

/** The program that `cargo xtask` chose and named in `variable`, or else the first of `names` on PATH. */
function find(variable: string, names: string[]): string | undefined {
  const folders = process.env.PATH?.split(delimiter) ?? [];
  return process.env[variable] || names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

/** With no path, Playwright uses its own download. It turns off the browser's background traffic by itself. */
export const CHROMIUM = {
  executablePath: find("CHROMIUM", ["chromium", "chromium-browser", "google-chrome"]),
  args: ["--disable-gpu", "--disable-quic"],
};

/** The same engine without the browser's windows and services. Tests take a third less time in it. */
export const HEADLESS_SHELL = { ...CHROMIUM, executablePath: find("CHROMIUM", ["chromium-headless-shell"]) ?? CHROMIUM.executablePath };

export const FIREFOX = find("FIREFOX", ["firefox-esr", "firefox"]);
