import type { ReactElement } from 'react';
import { trackText } from '../../src/i18n/shadowrun/play';
import type { Text } from '../../src/i18n/text';
import { TRACKS, type Track } from '../../src/rules/shadowrun/condition';
import { ChoiceField } from '../controls/ChoiceField';

interface TrackFieldProps {
  readonly label: Text;
  readonly track: Track;
  readonly onChange: (track: Track) => void;
}

export function TrackField({ label, track, onChange }: TrackFieldProps): ReactElement {
  return (
    <ChoiceField
      label={label}
      value={track}
      choices={TRACKS}
      describe={(choice) => trackText[choice]}
      onChange={onChange}
    />
  );
}
