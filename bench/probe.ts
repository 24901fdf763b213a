// The instruments inside the page. `bench/browser.ts` runs this before any of the page's scripts.

export interface Probe {
  /** Milliseconds from the last key press to the last change that it caused, once the page is at rest. */
  response(): Promise<number>;
  /** Starts the clock as a key press does. */
  start(): void;
  /** WebAssembly memory never shrinks, so its size is its peak. */
  engineMb(): number;
}

declare global {
  var probe: Probe;
}

/** Longer than the pause after which the page starts a slow grade. */
const REST_MS = 250;

let [started, changed] = [0, 0];
let memory: WebAssembly.Memory | undefined;

function noteChange(): void {
  // Measuring a box makes the browser work out style and layout now, inside the measurement.
  document.documentElement.getBoundingClientRect();
  changed = performance.now();
}

addEventListener("keydown", (event) => (started = event.timeStamp), true);

// A key that changes no verdict still costs the task that handled it.
addEventListener("keyup", noteChange, true);

// The editor's own later changes, such as its list of completions, are no part of a verdict.
new MutationObserver((records) => {
  const element = (node: Node): Element | null => (node instanceof Element ? node : node.parentElement);
  const counts = ({ target }: MutationRecord): boolean => !element(target)?.closest(".cm-editor, .cm-tooltip");
  if (records.some(counts)) noteChange();
}).observe(document, { subtree: true, childList: true, characterData: true, attributes: true });

WebAssembly.instantiate = new Proxy(WebAssembly.instantiate, {
  async apply(instantiate, self, args) {
    const instance = (await Reflect.apply(instantiate, self, args)) as WebAssembly.Instance;
    memory = instance.exports.memory as WebAssembly.Memory;
    return instance;
  },
});

globalThis.probe = {
  async response() {
    let seen: number;
    do {
      seen = changed;
      await new Promise((resolve) => setTimeout(resolve, REST_MS));
    } while (changed !== seen || document.querySelector(".busy"));
    return changed - started;
  },
  start: () => void (started = performance.now()),
  engineMb: () => (memory?.buffer.byteLength ?? NaN) / 1e6,
};
