/** What is too small, broken or cut off on the page as it stands. */
window.smallScreenFaults = () => {
  const LEAST_TEXT = 11, LEAST_TARGET = 32;
  // Their size follows from how many must fit on the screen. WCAG asks for 24 px, and axe-core checks that.
  const GRIDS = "#sheet, #board, #picker";
  // What players have typed may be as long as they like.
  const TYPED = ".name b, code";
  const faults = new Set(), range = document.createRange();
  const name = (element) => {
    const own = element.localName + [...element.classList].map((each) => `.${each}`).join("");
    return element.id ? `#${element.id}` : `${element.closest("[id]")?.id ?? ""} ${own}`.trim();
  };
  const lineage = (element) => (element ? [element, ...lineage(element.parentElement)] : []);
  const isShown = (element) =>
    element.checkVisibility({ visibilityProperty: true }) &&
    lineage(element).every((each) => getComputedStyle(each).clipPath !== "inset(50%)");

  function isCut(box, element) {
    const frames = lineage(element).filter((each) => getComputedStyle(each).overflowX !== "visible");
    // A row that snaps is made to be swiped.
    if (frames.some((each) => getComputedStyle(each).scrollSnapType !== "none")) return false;
    const edges = [{ left: 0, right: innerWidth }, ...frames.map((each) => each.getBoundingClientRect())];
    return edges.some(({ left, right }) => box.left < left - 1 || box.right > right + 1);
  }

  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const text = texts.currentNode, element = text.parentElement;
    if (!text.data.trim() || element.closest("svg, select, textarea, .avatar") || !isShown(element)) continue;
    const style = getComputedStyle(element), size = parseFloat(style.fontSize);
    if (size < LEAST_TEXT) faults.add(`text of ${size} px in ${name(element)}`);
    if (element.closest(TYPED)) continue;
    for (const word of text.data.matchAll(/[\p{L}\d]+/gu)) {
      range.setStart(text, word.index);
      range.setEnd(text, word.index + word[0].length);
      const boxes = [...range.getClientRects()];
      if (boxes.length > 1 && word[0].length <= 24) faults.add(`“${word}” is broken in ${name(element)}`);
      if (boxes.some((box) => isCut(box, element))) faults.add(`“${word}” is cut off in ${name(element)}`);
    }
  }

  for (const control of document.querySelectorAll("a[href], button, input, select, summary")) {
    const isInText = getComputedStyle(control).display === "inline";
    if (isInText || control.closest(GRIDS) || !isShown(control)) continue;
    const { width, height } = (control.closest("label") ?? control).getBoundingClientRect();
    const size = `${Math.round(width)} × ${Math.round(height)}`;
    if (Math.min(width, height) < LEAST_TARGET - 0.5) faults.add(`target of ${size} px: ${name(control)}`);
  }
  return [...faults];
};
