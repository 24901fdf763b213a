// What a visitor sees when the engine or their language does not arrive.

import type { Language } from "./content";
import { element } from "./crash";

export function showFailure(error: unknown, { tag, startFailed, retry }: Language): void {
  // An early page has a splash of its own. Once the engine has replaced both, it speaks for itself.
  for (const splash of document.querySelectorAll(".splash:not(.failed)")) {
    const alert = element("div", { role: "alert", lang: tag }, element("p", {}, startFailed), element("code", {}, String(error)));
    splash.classList.add("failed");
    splash.replaceChildren(...splash.querySelectorAll("h1"), alert, retryButton(retry, tag));
  }
}

/** It reloads only if the host or the service worker answers. Otherwise the browser's error page would take the lesson's place. */
function retryButton(label: string, lang: string): HTMLButtonElement {
  const button = element("button", { className: "button primary", lang }, label);
  const retry = async (): Promise<void> => {
    if (location.protocol !== "file:") await fetch(location.href, { mode: "no-cors", cache: "no-store" });
    location.reload();
  };
  button.addEventListener("click", () => {
    button.ariaDisabled = "true";
    retry().catch(() => setTimeout(() => (button.ariaDisabled = null), 500));
  });
  return button;
}
