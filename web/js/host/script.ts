// A sandboxed frame or a page on disk may not fetch its neighbours, but may run them as scripts.

export function runScript(src: string): Promise<unknown> {
  const script = Object.assign(document.createElement("script"), { src });
  return new Promise((resolve, reject) => {
    script.addEventListener("load", resolve);
    script.addEventListener("error", () => reject(new Error(`${src} did not load.`)));
    document.head.append(script);
  }).finally(() => script.remove());
}
