// What a visitor sees when the engine can't start. The catalogs are inside the engine, so these words are here.

const MESSAGES = {
  en: "Podplace could not start. Check your connection and reload the page. Your saved work is untouched.",
  "zh-Hans": "Podplace 无法启动。请检查网络连接后刷新页面。已保存的内容不受影响。",
  "zh-Hant": "Podplace 無法啟動。請檢查網路連線後重新整理頁面。已儲存的內容不受影響。",
};

export function showFailure(error: unknown): void {
  console.error(error);
  const alert = document.createElement("div");
  alert.role = "alert";
  for (const [lang, textContent] of Object.entries(MESSAGES)) {
    alert.append(Object.assign(document.createElement("p"), { lang, textContent }));
  }
  alert.append(Object.assign(document.createElement("code"), { textContent: String(error) }));
  // Once the engine has replaced the splash, it reports its own failures.
  document.querySelector(".splash progress")?.replaceWith(alert);
}
