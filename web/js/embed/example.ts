// Reads a live example out of the element's children.

export interface Example {
  manifest: string;
  nodes: string;
}

export function exampleIn(element: Element): Example | undefined {
  const [manifest, nodes] = ["manifest", "nodes"].map((slot) => element.querySelector(`[slot="${slot}"]`));
  if (!manifest && !nodes) return undefined;
  return { manifest: dedent(manifest?.textContent ?? ""), nodes: dedent(nodes?.textContent ?? "") };
}

/** Text in HTML is indented to suit the markup around it, and YAML's `---` counts only at the margin. */
function dedent(text: string): string {
  const lines = text.replace(/^\s*\n/, "").trimEnd().split("\n");
  const margins = lines.filter((line) => line.trim()).map((line) => line.search(/[^ \t]/));
  if (margins.length === 0) return "";
  const margin = margins.reduce((least, next) => Math.min(least, next));
  return lines.map((line) => `${line.slice(margin)}\n`).join("");
}
