import { createDarkTheme, createLightTheme, type BrandVariants, type Theme } from '@fluentui/react-components';

const green: BrandVariants = {
  10: '#03160b',
  20: '#052912',
  30: '#07371a',
  40: '#094624',
  50: '#0a5325',
  60: '#0c5f32',
  70: '#0f703b',
  80: '#107c41',
  90: '#218d51',
  100: '#4db577',
  110: '#60bd82',
  120: '#7fcb9b',
  130: '#a0d8b9',
  140: '#b7e3ca',
  150: '#caead8',
  160: '#e8f6ee',
};

/** Fluent's own stack ends in a face that draws kanji in Chinese forms on some systems. */
const fontFamilyBase =
  "'Segoe UI', -apple-system, BlinkMacSystemFont, 'Yu Gothic UI', 'Hiragino Sans', 'Noto Sans CJK JP', sans-serif";

/** Judged by Office's background, `#rrggbb`, which more builds report than `isDarkTheme`. Its themes are greys. */
export function isDark(background = '#ffffff'): boolean {
  return parseInt(background.slice(3, 5), 16) < 0x80;
}

export function paneTheme(isDarkTheme: boolean): Theme {
  return { ...(isDarkTheme ? createDarkTheme(green) : createLightTheme(green)), fontFamilyBase };
}
