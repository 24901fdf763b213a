// What a visitor sees when the engine or their language does not arrive.

import type { Language } from "./content";
import { element, reloadButton } from "./crash";

export function showFailure(error: unknown, { tag, startFailed, retry }: Language): void {
  console.error(error);
  const alert = element("div", { role: "alert", lang: tag }, element("p", {}, startFailed), element("code", {}, String(error)));
  // An early lesson has a splash of its own, which comes first. Once the engine has replaced both, it speaks for itself.
  document.querySelector(".splash progress")?.replaceWith(alert, Object.assign(reloadButton("button primary", retry), { lang: tag }));
}
