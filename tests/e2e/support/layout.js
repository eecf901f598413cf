/** Runs in the page: each text or control that leaves the page, is cut off, or lies on another. */
export function collisions() {
  const root = document.querySelector(".sheet-body") ?? document.querySelector("main");
  const isClipped = (it) => it && (getComputedStyle(it).clipPath !== "none" || isClipped(it.parentElement));
  const isSeen = (element) =>
    element.checkVisibility({ opacityProperty: true }) &&
    !isClipped(element) &&
    !element.closest(".to-learn span, .board *, .scrolls .scrolls *, .moves *, option");
  const boxes = [...root.querySelectorAll(".board")].map((it) => ["board", it.getBoundingClientRect(), it]);
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  for (let node; (node = walker.nextNode());) {
    if (!node.data.trim() || !isSeen(node.parentElement)) continue;
    const range = document.createRange();
    range.selectNode(node);
    for (const { left, right, top, height } of range.getClientRects()) {
      // A line's box has room above and below its letters.
      boxes.push([
        node.data,
        { left, right, top: top + height / 4, bottom: top + (3 * height) / 4 },
        node.parentElement,
      ]);
    }
  }
  const overlap = (a, b) =>
    a.left < b.right - 1 && b.left < a.right - 1 && a.top < b.bottom - 1 && b.top < a.bottom - 1;
  const within = (a, b) =>
    a.left >= b.left - 1 && a.right <= b.right + 1 && a.top >= b.top - 1 && a.bottom <= b.bottom + 1;
  return boxes.flatMap(([name, box, element], index) => {
    const control = element.closest("button, label, summary");
    return [
      ...(box.left < -1 || box.right > document.documentElement.clientWidth + 1
        ? [`${name} leaves the page`]
        : []),
      ...(control && !within(box, control.getBoundingClientRect()) ? [`${name} leaves its control`] : []),
      ...(name !== "board" && parseFloat(getComputedStyle(element).fontSize) < 14
        ? [`${name} is small`]
        : []),
      ...boxes
        .slice(index + 1)
        .filter(([, other]) => overlap(box, other))
        .map(([other]) => `${name} lies on ${other}`),
    ];
  });
}
