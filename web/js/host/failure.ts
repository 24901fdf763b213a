// What a visitor sees when the engine or their language does not arrive.

import type { Language } from "./content";
import { element, reloadButton } from "./crash";

export function showFailure(error: unknown, { tag, startFailed, retry }: Language): void {
  console.error(error);
  const alert = element("div", { role: "alert", lang: tag }, element("p", {}, startFailed), element("code", {}, String(error)));
  // Once the engine has replaced the splash, it reports its own failures.
  document.querySelector(".splash progress")?.replaceWith(alert, Object.assign(reloadButton("button primary", retry), { lang: tag }));
}
