/**
 * Runs in the page. What the twins show to be out of sight: a control or some words that leave the screen or lie on
 * others, and a box whose right end must be scrolled to. Only a table of more than `mostColumns` has reason for that.
 */
export function hiddenTwins(mostColumns) {
  const root = document.querySelector('#twins');
  const layer = [...root.querySelectorAll(':scope > [data-modal]')].at(-1) ?? root;
  const nameOf = (twin) => twin.ariaLabel ?? twin.textContent;
  const size = ({ left, right, top, bottom }) => Math.min(right - left, bottom - top);
  const common = (a, b) => ({
    left: Math.max(a.left, b.left),
    right: Math.min(a.right, b.right),
    top: Math.max(a.top, b.top),
    bottom: Math.min(a.bottom, b.bottom),
  });
  const inView = (twin) => {
    const scroll = twin.parentElement.closest('[data-scroll]');
    return scroll ? common(twin.getBoundingClientRect(), inView(scroll)) : twin.getBoundingClientRect();
  };

  const faults = [];
  for (const box of layer.querySelectorAll('[data-scroll*=x]')) {
    const columns = box.querySelector('[role=table]')?.ariaColCount ?? 0;
    if (columns <= mostColumns) faults.push(`scrolls sideways: ${nameOf(box)}`);
  }
  // A table's heading stays above its rows, and a notice above the page.
  const shown = [...layer.querySelectorAll('button, input, select, p, h1, h2')]
    .filter((twin) => !twin.closest('[role=table], [data-always]'))
    .map((twin) => ({ name: nameOf(twin), box: inView(twin) }))
    .filter(({ name, box }) => name && size(box) > 2);
  for (const [i, { name, box }] of shown.entries()) {
    if (box.left < -1 || box.top < -1 || box.right > innerWidth + 1 || box.bottom > innerHeight + 1)
      faults.push(`off the screen: ${name}`);
    for (const other of shown.slice(0, i)) {
      if (size(common(box, other.box)) > 6) faults.push(`"${name}" lies on "${other.name}"`);
    }
  }
  return faults;
}
