// Fills in `index.html`: with the addresses of its files for the site, or with their content for the single file.

import { createHash } from "node:crypto";

export interface Parts {
  style: string;
  loader: string;
  editor: string;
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

export function sitePage(template: string, paths: Parts): string {
  return fill(template, {
    '"style.css"': `"${paths.style}"`,
    '"loader.js"': `"${paths.loader}"`,
    '"editor.js"': `"${paths.editor}"`,
  });
}

export function singlePage(template: string, parts: Parts, packedWasm: string, icon: string): string {
  const scripts = [packedWasm, parts.editor, parts.loader];
  return fill(template, {
    "script-src 'self'": `script-src ${scripts.map((script) => `'${integrity(script)}'`).join(" ")}`,
    '"icon.svg"': `"data:image/svg+xml,${encodeURIComponent(icon)}"`,
    '<link rel="manifest" href="manifest.webmanifest">': "",
    '<link rel="stylesheet" href="style.css">': `<style>${parts.style}</style>`,
    '<script defer src="editor.js"></script>': "",
    '<script defer src="loader.js"></script>': scripts.map(inline).join("\n"),
  });
}

/** esbuild escapes `</script`. It leaves `<!--`, after which a browser may read on past the closing tag. */
function inline(script: string): string {
  if (script.includes("<!--")) throw new Error("A script that holds `<!--` can't be put inline.");
  return `<script>${script}</script>`;
}
