/** Text as a Japanese keyboard types it. */
export function fullWidth(text) {
  return text.replace(/[!-~]/g, (ascii) => String.fromCharCode(ascii.charCodeAt(0) + 0xfee0)).replaceAll(' ', '　');
}
