// The language that the page starts in. It is chosen here so that its catalog can come while the engine does.

import type { Config } from "./config";
import type { Language } from "./content";
import { parameter, stored } from "./settings";

/** As in `web/src/language.rs`. */
const KEY = "podplace:language";

/** As `words::Language::find`. */
function find(among: Language[], wanted: string): Language | undefined {
  const parts = wanted.trim().toLowerCase().split(/[-_.]/);
  for (let kept = parts.length; kept > 0; kept--) {
    const shortened = parts.slice(0, kept).join("-");
    const found = among.find(({ tags }) => tags.some((tag) => tag.toLowerCase() === shortened));
    if (found) return found;
  }
  return among.find(({ tag }) => tag.toLowerCase().split("-")[0] === parts[0]);
}

/** The address or the package wins over the stored choice, which wins over the browser's. */
export function firstLanguage(among: Language[], config: Config): Language {
  const wanted = [parameter("lang"), config.lang, stored(KEY), ...navigator.languages, "en"];
  return wanted.map((tag) => find(among, tag ?? "")).find(Boolean) ?? among[0]!;
}
