import path from 'node:path';
import { generateCustomFunctionsMetadata } from 'custom-functions-metadata';
import { helpByFile } from '../functions/help';
import type { Example, PrefixHelp } from '../functions/help/help';
import { both, type Language, type Text } from '../src/i18n/text';
import { DEVELOPMENT_URL } from './development-url';
import { sitePath } from './site/frame';

interface ParameterMetadata {
  readonly name: string;
  readonly description: string;
  readonly optional?: boolean;
}

interface FunctionMetadata {
  readonly id: string;
  readonly description: string;
  readonly parameters: readonly ParameterMetadata[];
}

/** One function, described in both languages. */
export interface DocumentedFunction {
  readonly id: string;
  /** Its file in `functions/`, without the extension. */
  readonly file: string;
  readonly description: Text;
  readonly parameters: readonly { readonly name: Text; readonly description: Text; readonly optional: boolean }[];
  readonly examples: readonly Example[];
  readonly metadata: FunctionMetadata;
}

async function readDocComments(file: string): Promise<FunctionMetadata[]> {
  const source = path.join(__dirname, '../functions', `${file}.ts`);
  const { metadataJson, errors } = await generateCustomFunctionsMetadata(source);
  if (errors.length > 0) throw new Error(`functions/${file}.ts: ${errors.join('\n')}`);
  return metadataJson ? (JSON.parse(metadataJson) as { functions: FunctionMetadata[] }).functions : [];
}

function required<T>(value: T | undefined, what: string): T {
  if (value === undefined) throw new Error(`No Japanese help for ${what}`);
  return value;
}

function withHelp(metadata: FunctionMetadata, file: string, help: PrefixHelp): DocumentedFunction {
  const { id } = metadata;
  const [, own] = required(
    Object.entries(help.functions).find(([name]) => id.endsWith(`.${name.toUpperCase()}`)),
    id,
  );
  const parameters = metadata.parameters.map(({ name, description, optional = false }, index) => ({
    name: required(help.arguments[name], `the name ${name} in ${id}`),
    description: both(description, required(own.parameters[index], `${name} in ${id}`)),
    optional,
  }));
  return { id, file, description: both(metadata.description, own.ja), parameters, examples: own.examples, metadata };
}

/** Joins the English doc comments with the Japanese help and the examples. */
export async function documentFunctions(): Promise<DocumentedFunction[]> {
  const files = Object.entries(helpByFile).map(async ([file, help]) =>
    (await readDocComments(file)).map((metadata) => withHelp(metadata, file, help)),
  );
  return (await Promise.all(files)).flat();
}

function helpUrl({ id, file }: DocumentedFunction, language: Language): string {
  return `${DEVELOPMENT_URL}${sitePath({ kind: 'functions', file }, language)}#${id}`;
}

/** The content of functions.json. Function names are never translated: formulas written through the API would break. */
export function metadataJson(functions: readonly DocumentedFunction[], language: Language): string {
  const translated = functions.map((documented) => ({
    ...documented.metadata,
    description: documented.description[language],
    helpUrl: helpUrl(documented, language),
    parameters: documented.parameters.map(({ name, description }, index) => ({
      ...documented.metadata.parameters[index],
      name: name[language],
      description: description[language],
    })),
  }));
  return JSON.stringify({ functions: translated }, null, 2);
}
