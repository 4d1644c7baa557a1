// [3] or ["eu"]
const SOME_KEY = String.raw`\[(?:\d{1,9}|"(?:[^"\\]|\\.){0,500}")\]`;
const KEY = `(?:${SOME_KEY})?`;
// Names may have any letters. Ranges that leave out punctuation and box drawing compile far faster than \p{L}.
const FOREIGN = '\\u00c0-\\u1fff\\u3040-\\ud7ff';
const NAME = `[a-zA-Z_${FOREIGN}][\\w${FOREIGN}-]{0,200}`;
const MODULES = `(?:module\\.${NAME}${KEY}\\.){0,30}`;

/** These begin the names of other things in Terraform's graph. */
const NOT_A_TYPE = String.raw`(?!(?:module|var|local|output|provider|meta|root|data)\.)`;
const TYPE = String.raw`(?:data\.|ephemeral\.)?${NOT_A_TYPE}[a-z][a-z0-9_-]{1,200}`;

/** The pattern of a resource address. Terraform 0.11 writes an index as `.4`. */
export const ADDRESS = String.raw`${MODULES}${TYPE}\.${NAME}(?:\.\d{1,9}\b|${KEY})`;

/** CDKTF adds the path of the construct after an address, as in `aws_sqs_queue.jobs (jobs)`. */
export const CONSTRUCT = '(?: \\([^()\\n]{1,300}\\))?';

const PARTS = new RegExp(`^${MODULES}(data\\.|ephemeral\\.)?([^.]+)\\.([^[]+)(.*)`, 's');

export type AddressParts = { type: string; name: string; key: string; isData: boolean };

export const canonicalAddress = (address: string): string =>
  address.endsWith(']') ? address : address.replace(/\.(\d{1,9})$/, '[$1]');

export function partsOf(address: string): AddressParts {
  const { 1: mode, 2: type = '', 3: name = '', 4: key = '' } = PARTS.exec(address) ?? [];
  return { type, name, key, isData: mode !== undefined };
}

const ANY_KEY = new RegExp(SOME_KEY, 'g');

/** The resource as the configuration names it, without the keys of its instance and of its modules. */
export const withoutKeys = (address: string): string =>
  address.includes('[') ? address.replace(ANY_KEY, '') : address;
