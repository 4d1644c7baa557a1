// Finds base64 that stands for ASCII text, without decoding anything.
// ASCII leaves the top bit of each byte clear, so three of every four characters come from one half of the alphabet.

const ALPHABET = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/';
/** For each place in a group of four characters, the bit of the character's value that is the top bit of a byte. */
const TOP_BITS = [0b100000, 0b001000, 0b000010, 0];

/** Fourteen bytes, such as `DB_PASS=abc123`. */
export const SHORTEST_RUN = 19;
/** Characters are read in pairs. However it lies, the shortest run has this many whole ones. */
const SHORTEST_IN_PAIRS = 9;

const fits = (value: number, place: number): boolean => (value & (TOP_BITS[place % 4] ?? 0)) === 0;

/** For two characters, a bit for each place at which they may start. The upper four bits say so for two places later. */
const PLACES = new Uint8Array(2 ** 16);
for (let first = 0; first < ALPHABET.length; first += 1) {
  for (let second = 0; second < ALPHABET.length; second += 1) {
    let places = 0;
    for (let place = 0; place < 4; place += 1)
      if (fits(first, place) && fits(second, place + 1)) places |= (1 << place) | (16 << (place ^ 2));
    PLACES[ALPHABET.charCodeAt(first) | (ALPHABET.charCodeAt(second) << 8)] = places;
  }
}

/** The offset of a place in the next run that may be such base64, or -1. Few words of a log pass. */
export function nextBase64Text(bytes: DataView, from: number): number {
  for (let at = nextCandidate(bytes, from); at >= 0; at = nextCandidate(bytes, at + 14))
    if (fittingPairs(bytes, at, 2) + fittingPairs(bytes, at, -2) > SHORTEST_IN_PAIRS) return at;
  return -1;
}

/** The hot loop. It reads six characters of every fourteen, so it misses no run of nineteen. */
function nextCandidate(bytes: DataView, from: number): number {
  const places = PLACES;
  for (let at = from, last = bytes.byteLength - 6; at <= last; at += 14) {
    const four = bytes.getInt32(at, true);
    const outer = (places[four & 0xffff] as number) & (places[bytes.getUint16(at + 4, true)] as number);
    if ((outer & ((places[four >>> 16] as number) >> 4)) !== 0) return at;
  }
  return -1;
}

/** How many pairs fit together from `start` in one direction, counted only as far as is needed. */
function fittingPairs(bytes: DataView, start: number, step: number): number {
  let count = 0;
  for (
    let at = start, places = 0b1111;
    count < SHORTEST_IN_PAIRS && at >= 0 && at + 2 <= bytes.byteLength;
    at += step
  ) {
    places &= (PLACES[bytes.getUint16(at, true)] as number) >> (count % 2 === 0 ? 0 : 4);
    if (places === 0) break;
    count += 1;
  }
  return count;
}
