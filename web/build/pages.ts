// Fills in `index.html`: with the addresses of its files for the site, or with their content for the single file.

import { createHash } from "node:crypto";
import type { Language } from "../js/host/content";

export interface Parts {
  style: string;
  loader: string;
}

export function integrity(content: string | Uint8Array): string {
  return `sha256-${createHash("sha256").update(content).digest("base64")}`;
}

function fill(template: string, replacements: Record<string, string>): string {
  return Object.entries(replacements).reduce((page, [marker, text]) => {
    if (!template.includes(marker)) throw new Error(`index.html has no ${marker}`);
    return page.replace(marker, () => text);
  }, template);
}

/** With no script to choose a language, the page says in each that it needs one. */
export function withNoScriptNotes(template: string, languages: Language[]): string {
  const note = ({ tag, needsScripts }: Language): string =>
    `<p lang="${tag}">${needsScripts.replace(/[<&]/g, (character) => `&#${character.charCodeAt(0)};`)}</p>`;
  return fill(template, { "<noscript>": `<noscript>${languages.map(note).join("")}` });
}

export function sitePage(template: string, paths: Parts): string {
  return fill(template, {
    '"style.css"': `"${paths.style}"`,
    '"loader.js"': `"${paths.loader}"`,
  });
}

/** `inlined` are the scripts that the loader of a site would fetch. */
export function singlePage(template: string, parts: Parts, inlined: string[], icon: string): string {
  const scripts = [...inlined, parts.loader];
  return fill(template, {
    "script-src 'self'": `script-src ${scripts.map((script) => `'${integrity(script)}'`).join(" ")}`,
    '"icon.svg"': `"data:image/svg+xml,${encodeURIComponent(icon)}"`,
    '<link rel="manifest" href="manifest.webmanifest">': "",
    '<link rel="stylesheet" href="style.css">': `<style>${parts.style}</style>`,
    '<script defer src="loader.js"></script>': scripts.map(inline).join("\n"),
  });
}

/** esbuild escapes `</script`. It leaves `<!--`, after which a browser may read on past the closing tag. */
function inline(script: string): string {
  if (script.includes("<!--")) throw new Error("A script that holds `<!--` can't be put inline.");
  return `<script>${script}</script>`;
}
