import { both, type Text } from '../../../core/text';

export const boardText = {
  sheet: both('Nechronica Board', 'ネクロニカ ボード'),
  actionPoints: both('AP', '行動値'),
  parts: both('Parts', 'パーツ'),
  area: both('Area', 'エリア'),
  madness: both('Madness', '狂気点'),
  count: (count: number): Text => both(`Count ${count}`, `カウント${count}`),
  later: both('Later', 'それ以降'),
  open: both('Stack,\ntop first', 'スタック\n（上から）'),
  held: both('Held to end of count', 'カウント終了まで保留'),
};
