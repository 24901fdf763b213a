// The instruments inside the page. `bench/browser.ts` runs this before any of the page's scripts.

export interface Probe {
  /** Milliseconds from the last key press until the last change that it caused has been painted. It waits for the page to rest. */
  response(): Promise<number>;
  /** Starts the clock as a key press does. */
  start(): void;
  /** Milliseconds of the longest task since the last call. The browser reports none under 50. */
  longestPause(): number;
  /** WebAssembly memory never shrinks, so its size is its peak. */
  engineMb(): number;
}

declare global {
  var probe: Probe;
}

/** The page is at rest when it has not changed for this long. */
const REST_MS = 250;

let [started, changed, painted] = [0, 0, 0];
let longest = 0;
let memory: WebAssembly.Memory | undefined;

const afterFrame = new MessageChannel();
afterFrame.port1.addEventListener("message", () => (painted = performance.now()));
afterFrame.port1.start();

function noteChange(): void {
  changed = performance.now();
  // A message that is posted within a frame arrives once the frame has been painted.
  requestAnimationFrame(() => afterFrame.port2.postMessage(null));
}

addEventListener("keydown", (event) => (started = event.timeStamp), true);

// A key that changes no verdict still costs its handling, which has ended when its events have bubbled up.
addEventListener("keydown", noteChange);
addEventListener("input", noteChange);

// What comes later by design is no part of a verdict: the editor's list of completions, and the fixes that were tried.
new MutationObserver((records) => {
  const element = (node: Node): Element | null => (node instanceof Element ? node : node.parentElement);
  const counts = ({ target }: MutationRecord): boolean => !element(target)?.closest(".cm-editor, .cm-tooltip, .fixes");
  if (records.some(counts)) noteChange();
}).observe(document, { subtree: true, childList: true, characterData: true, attributes: true });

new PerformanceObserver((tasks) => {
  longest = Math.max(longest, ...tasks.getEntries().map(({ duration }) => duration));
}).observe({ type: "longtask" });

WebAssembly.instantiate = new Proxy(WebAssembly.instantiate, {
  async apply(instantiate, self, args) {
    const made: unknown = await Reflect.apply(instantiate, self, args);
    // The engine is the first to start from a compiled module, and its own modules share its memory.
    if (made instanceof WebAssembly.Instance) memory ??= made.exports.memory as WebAssembly.Memory;
    return made;
  },
});

globalThis.probe = {
  async response() {
    let seen: number;
    do {
      seen = changed;
      await new Promise((resolve) => setTimeout(resolve, REST_MS));
    } while (changed !== seen || painted < changed || document.querySelector(".busy"));
    return painted - started;
  },
  start: () => void (started = performance.now()),
  longestPause() {
    const pause = longest;
    longest = 0;
    return pause;
  },
  engineMb: () => (memory?.buffer.byteLength ?? NaN) / 1e6,
};
