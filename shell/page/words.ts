import type { Words } from './preferences.ts';

/** What the shell itself must say. All else is in web/words. */
export const words = {
  title: { english: 'Perceptron Playground', chinese: '感知机游乐场' },
  loading: { english: 'Loading Perceptron Playground…', chinese: '正在加载感知机游乐场…' },
  noWebAssembly: {
    english:
      'This browser has no WebAssembly with SIMD, which the playground needs. Use a current Chrome, Edge, Firefox or Safari.',
    chinese: '此浏览器不支持本页面所需的 WebAssembly（含 SIMD）。请使用新版 Chrome、Edge、Firefox 或 Safari。',
  },
  noWebGl: {
    english:
      'This browser has no WebGL 2, which the playground draws with. Turn on hardware acceleration in its settings, or use another browser.',
    chinese: '此浏览器无法使用本页面绘图所需的 WebGL 2。请在设置中开启硬件加速，或换用其他浏览器。',
  },
  notLoaded: {
    english: 'The playground could not be loaded. Check the connection, and reload.',
    chinese: '页面加载失败。请检查网络连接后重新加载。',
  },
  crashed: {
    english: 'Something went wrong inside the playground. Your work is saved: reload to go on.',
    chinese: '程序内部出错。你的工作已保存，重新加载即可继续。',
  },
  reload: { english: 'Reload', chinese: '重新加载' },
} satisfies Record<string, Words>;
