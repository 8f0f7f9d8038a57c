import { expect, test } from './playground.mjs';
import { downloaded } from './sharing.mjs';

/** For each frame of a GIF, how many dark pixels are in the start of its title, in its lower half and at its edges. */
async function framesOf(page, gif) {
  return page.evaluate(async (encoded) => {
    const decoder = new ImageDecoder({ data: Uint8Array.fromBase64(encoded), type: 'image/gif' });
    await Promise.all([decoder.completed, decoder.tracks.ready]);
    const frames = [];
    for (let frameIndex = 0; frameIndex < decoder.tracks.selectedTrack.frameCount; frameIndex++) {
      const { image } = await decoder.decode({ frameIndex });
      const [width, height] = [image.displayWidth, image.displayHeight];
      const pen = new OffscreenCanvas(width, height).getContext('2d');
      pen.drawImage(image, 0, 0);
      const ink = (...box) => pen.getImageData(...box).data.filter((value) => value < 128).length / 3;
      const edges = ink(0, height - 8, width, 8) + ink(width - 8, 0, 8, height);
      frames.push({ title: ink(0, 0, 140, 66), below: ink(0, height / 2, width, height / 2), edges });
    }
    return frames;
  }, gif.bytes.toString('base64'));
}

test('the film of a run that converges holds each frame whole, at one scale', async ({ page, playground }) => {
  await playground.open('#dataset=digits&classes=0&classes=1&step=end');
  await playground.pick('Export', 'Pictures');
  for (const picture of ['Misclassified', 'Confusion matrix']) {
    const frames = await framesOf(page, await downloaded(page, () => playground.click(`${picture} GIF`)));
    expect(frames).toHaveLength((await playground.result()).updates[0] + 2);
    expect(frames[0].below).toBeGreaterThan(0);
    for (const frame of frames) {
      expect(frame.edges).toBe(0);
      expect(frame.title / frames[0].title).toBeCloseTo(1, 1);
    }
  }
});
