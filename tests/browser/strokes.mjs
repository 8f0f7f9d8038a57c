// Digits as a hand writes them, in shares of the drawing pad.
export const one = [
  [0.52, 0.15],
  [0.5, 0.5],
  [0.49, 0.85],
];
export const zero = Array.from({ length: 9 }, (_, i) => {
  const angle = (i * Math.PI) / 4;
  return [0.5 - 0.22 * Math.sin(angle), 0.5 - 0.35 * Math.cos(angle)];
});

export async function draw(page, stroke) {
  const { x, y, width, height } = await page.getByRole('dialog').getByRole('application').boundingBox();
  for (const [index, [across, down]] of stroke.entries()) {
    await page.mouse.move(x + across * width, y + down * height);
    if (index === 0) await page.mouse.down();
  }
  await page.mouse.up();
}
