// Measures what is drawn. Each function runs in the page, through `page.evaluate`, so it can use nothing outside itself.

/** Every breach of the layout rule that is on screen now, as a sentence. */
export function layoutFaults(): string[] {
  interface Box {
    left: number;
    top: number;
    right: number;
    bottom: number;
  }
  /** Glyphs' boxes are rounded, and a little taller than a tight line. */
  const SLACK = 2;
  const LEAST_ROOM_TO_WORK = 200;
  const faults = new Set<string>();
  const main = document.querySelector("main") as HTMLElement;
  const isDrawn = (element: Element) => element.checkVisibility({ visibilityProperty: true });
  const regions = [...main.querySelectorAll<HTMLElement>("section[aria-label]")].filter(isDrawn);
  const report = (text: Text, fault: string) => {
    const pane = text.parentElement?.closest("section[aria-label]")?.ariaLabel ?? "the page";
    faults.add(`${pane}: "${text.data.trim().slice(0, 40)}" ${fault}`);
  };

  /** The boxes that clip an element's content, from the inside out. `undefined` if it is only for screen readers. */
  type Clip = Box & { scrolls: boolean; exempt: boolean };
  const known = new Map<Element, Clip[] | undefined>();
  const clipsOf = (element: Element | null): Clip[] | undefined => {
    if (!element) return [{ left: 0, top: 0, right: innerWidth, bottom: innerHeight, scrolls: false, exempt: false }];
    if (!known.has(element)) {
      const style = getComputedStyle(element);
      let clips = style.clipPath === "inset(50%)" ? undefined : clipsOf(element.parentElement);
      if (clips && style.overflowX !== "visible") {
        const { x, y } = element.getBoundingClientRect();
        const [left, top] = [x + element.clientLeft, y + element.clientTop];
        const scrolls = ["auto", "scroll"].includes(style.overflowY) && element !== main;
        // As in any terminal, kubectl's tables scroll sideways, since wrapping would ruin their columns.
        const exempt = element.querySelector(":scope > [role=log] pre.table") !== null;
        clips = [{ left, top, right: left + element.clientWidth, bottom: top + element.clientHeight, scrolls, exempt }, ...clips];
      }
      known.set(element, clips);
    }
    return known.get(element);
  };

  /** Whether it is wholly in sight. Text that a pane can scroll up or down to is not, and is no fault. */
  const follow = (text: Text, line: Box, clips: Clip[]): boolean => {
    let [box, inSight] = [line, true];
    for (const clip of clips) {
      const spillsSideways = box.left < clip.left - SLACK || box.right > clip.right + SLACK;
      const spillsDown = box.top < clip.top - SLACK || box.bottom > clip.bottom + SLACK;
      if (spillsSideways && !clip.exempt) report(text, "is cut off at the side");
      if (spillsDown && (!clip.scrolls || clip.bottom - clip.top < line.bottom - line.top)) report(text, "is cut off above or below");
      if (spillsSideways || spillsDown) [box, inSight] = [clip, false];
    }
    return inSight;
  };

  const lines: { text: Text; box: Box; inSight: boolean }[] = [];
  const [walker, range] = [document.createTreeWalker(main, NodeFilter.SHOW_TEXT), new Range()];
  while (walker.nextNode()) {
    const text = walker.currentNode as Text;
    const parent = text.parentElement as Element;
    // The editor sets its line numbers a frame after its lines.
    const clips = text.data.trim() && isDrawn(parent) && !parent.closest(".cm-gutters") && clipsOf(parent);
    if (!clips) continue;
    range.setStart(text, text.length - text.data.trimStart().length);
    range.setEnd(text, text.data.trimEnd().length);
    for (const box of range.getClientRects()) if (box.width > 0) lines.push({ text, box, inSight: follow(text, box, clips) });
  }

  // What a pane scrolls up or down passes under a table's heading or a step's sentence, and comes out again.
  const floatsOver = (cover: Element | null, text: Text): boolean => {
    if (!cover || cover.contains(text)) return false;
    const { position, top, bottom } = getComputedStyle(cover);
    return (position === "sticky" && (top !== "auto" || bottom !== "auto")) || floatsOver(cover.parentElement, text);
  };
  const inSight = lines.filter((line) => line.inSight);
  for (const { text, box } of inSight) {
    const cover = document.elementFromPoint((box.left + box.right) / 2, (box.top + box.bottom) / 2);
    const isOwn = cover?.contains(text) || text.parentElement?.contains(cover) || cover?.closest("label")?.contains(text);
    if (!isOwn && !floatsOver(cover, text)) report(text, `is hidden under <${cover?.localName} class="${cover?.getAttribute("class")}">`);
    for (const other of inSight) {
      const across = Math.min(box.right, other.box.right) - Math.max(box.left, other.box.left);
      const down = Math.min(box.bottom, other.box.bottom) - Math.max(box.top, other.box.top);
      if (across <= SLACK || down <= (box.bottom - box.top) / 2 || other.text === text) continue;
      if (!floatsOver(other.text.parentElement, text) && !floatsOver(text.parentElement, other.text)) report(text, "overlaps other text");
    }
  }

  const ruler = new OffscreenCanvas(1, 1).getContext("2d") as OffscreenCanvasRenderingContext2D;
  for (const menu of [...main.querySelectorAll("select")].filter((it) => isDrawn(it) && getComputedStyle(it).opacity !== "0")) {
    const { font, paddingLeft, paddingRight } = getComputedStyle(menu);
    const name = menu.selectedOptions[0]?.text ?? "";
    ruler.font = font;
    if (ruler.measureText(name).width > menu.clientWidth - parseFloat(paddingLeft) - parseFloat(paddingRight)) faults.add(`"${name}" is cut off in its menu`);
  }

  const goals = regions.filter((region) => /^(Goal|目标|目標)$/.test(region.ariaLabel ?? ""));
  if (goals.length !== 1) faults.add(`${goals.length} goals are drawn`);
  const everything = main.innerText;
  for (const goal of goals) {
    const linesOf = (part: Element) => lines.filter(({ text }) => part.contains(text));
    const checks = [...goal.querySelectorAll<HTMLElement>(".check > p")];
    if (checks.length === 0) faults.add("the goal has no checks");
    for (const part of [...checks, ...goal.querySelectorAll<HTMLElement>("h2 > .badge")]) {
      const own = linesOf(part);
      if (own.length === 0 || own.some((line) => !line.inSight)) faults.add(`the goal's "${part.innerText.slice(0, 40)}" is out of sight`);
    }
    for (const { innerText } of checks) if (everything.split(innerText).length > 2) faults.add(`the goal's "${innerText.slice(0, 40)}" is there twice`);
    for (const failure of goal.querySelectorAll(".failure")) if (!linesOf(failure)[0]?.inSight) faults.add("why the goal is not met is out of sight");
  }
  for (const column of [...main.querySelectorAll(".lesson, .work, .view")].filter(isDrawn)) {
    if (column.clientHeight < LEAST_ROOM_TO_WORK) faults.add(`only ${column.clientHeight} px are left for .${column.classList[column.classList.length - 1]}`);
  }
  return [...faults];
}

/** The name of every link, button, field, summary and editable cell of the page, whether or not it is scrolled into sight. */
export function visibleControls(): string[] {
  const controls = document.querySelectorAll<HTMLElement>("a[href], button, input, select, textarea, summary, [role=button], [role=textbox]");
  const visible = [...controls].filter((control) => control.checkVisibility({ visibilityProperty: true }));
  return visible.map((control) => control.ariaLabel ?? control.innerText.slice(0, 40));
}
