import { both } from './text';

/** The parts of a ruling, named alike in the pane and in the docs. */
export const rulingLabels = {
  reading: both('Our reading', '解釈'),
  control: both('In the add-in', 'アドインでは'),
  unconfirmed: both('Unconfirmed figures', '未確認の数値'),
};
