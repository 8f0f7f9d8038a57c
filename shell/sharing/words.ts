import type { Words } from '../page/preferences.ts';

export const words = {
  noPng: {
    english: 'The browser could not make the PNG. Export the SVG instead.',
    chinese: '浏览器无法生成 PNG。请改为导出 SVG。',
  },
} satisfies Record<string, Words>;
