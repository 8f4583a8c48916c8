import { Problem, quoted } from '../problem';
import { both } from '../text';

const problem = (en: string, ja: string): Problem => new Problem(both(en, ja));

/** Why a file or pasted text cannot be imported at all. */
export const fileProblems = {
  tooLarge: (megabytes: number): Problem =>
    problem(
      `The file is larger than ${megabytes} MB. If it is a Chummer save, remove some portraits and save it again.`,
      `ファイルが ${megabytes} MB を超えています。Chummer のセーブなら、画像を減らして保存し直してください。`,
    ),
  unreadable: (): Problem =>
    problem(
      'The file could not be opened. It may have been moved or changed; choose it again.',
      'ファイルを開けませんでした。移動または変更された可能性があります。選び直してください。',
    ),
  empty: (): Problem => problem('The file is empty.', 'ファイルが空です。'),
  compressed: (): Problem =>
    problem(
      'This is a compressed Chummer save (.chum5lz). In Chummer, use Save As and choose the plain .chum5 type.',
      'これは圧縮された Chummer のセーブ（.chum5lz）です。Chummer の「名前を付けて保存」で、通常の .chum5 形式を選んでください。',
    ),
  archive: (): Problem =>
    problem(
      'This is a compressed archive or a workbook. Unpack an archive first; for a workbook, copy its table here and use “Read the selection”.',
      'これは圧縮ファイルかブックです。圧縮ファイルは展開してください。ブックなら、表をこのブックにコピーして「選択範囲を読み取る」を使います。',
    ),
  notUtf8: (): Problem =>
    problem(
      'The file is not UTF-8 text, so names would be garbled. Use the original file, or save it again as UTF-8.',
      'ファイルの文字コードが UTF-8 ではないため、文字化けします。元のファイルを使うか、UTF-8 で保存し直してください。',
    ),
  unknown: (): Problem =>
    problem(
      'This is neither a Chummer save (.chum5) nor JSON from キャラクター保管所.',
      'Chummer のセーブ（.chum5）でも、キャラクター保管所の JSON でもありません。',
    ),
  webPage: (): Problem =>
    problem(
      'This is a web page or its address, not character data. For キャラクター保管所, add “.js” to the sheet’s address, open that, and paste all that it shows.',
      'これは Web ページかそのアドレスで、キャラクターのデータではありません。キャラクター保管所なら、シートのアドレスの末尾に「.js」を付けて開き、表示された内容をすべて貼り付けてください。',
    ),
  documentType: (): Problem =>
    problem(
      'The file has a document type declaration (DOCTYPE), which Chummer never writes. Save it again from Chummer.',
      'ファイルに文書型宣言（DOCTYPE）があります。Chummer はこれを書き込みません。Chummer で保存し直してください。',
    ),
  cutOff: (): Problem =>
    problem(
      'The data is cut off before its end. Save, download or copy it again.',
      'データが途中で切れています。保存、ダウンロード、またはコピーをやり直してください。',
    ),
  brokenXml: (line: number): Problem =>
    problem(
      `The XML is damaged at line ${line}. Save it again from Chummer.`,
      `XML の ${line} 行目が壊れています。Chummer で保存し直してください。`,
    ),
  notChummer: (): Problem =>
    problem(
      'This XML is not a Chummer5a character save (.chum5).',
      'この XML は Chummer5a のキャラクターのセーブ（.chum5）ではありません。',
    ),
  otherEdition: (edition: string): Problem =>
    problem(
      `This save is for ${quoted(edition).en}. Only Shadowrun 5 (Chummer5a) can be imported.`,
      `このセーブは${quoted(edition).ja}用です。インポートできるのはシャドウラン第5版（Chummer5a）だけです。`,
    ),
  brokenJson: (detail: string): Problem =>
    problem(
      `The JSON is cut off or damaged (${detail}). Copy or download it again.`,
      `JSON が途中で切れているか、壊れています（${detail}）。コピーかダウンロードをやり直してください。`,
    ),
  notHokanjo: (): Problem =>
    problem(
      'This JSON is not a sheet from キャラクター保管所: it has no “game”. From Chummer, import the .chum5 save itself.',
      'この JSON には「game」がなく、キャラクター保管所のシートではありません。Chummer の場合は .chum5 のセーブをそのまま選んでください。',
    ),
  otherGame: (game: string): Problem =>
    problem(
      `This キャラクター保管所 sheet is for ${quoted(game).en}. Only Nechronica sheets can be imported.`,
      `このキャラクター保管所のシートは${quoted(game).ja}用です。インポートできるのはネクロニカのシートだけです。`,
    ),
  nameless: (): Problem =>
    problem(
      'The character has no name. Give one in the original, then import again.',
      'キャラクターに名前がありません。元のシートで名前を付けてから、もう一度インポートしてください。',
    ),
};
