// SHA-256 and its HMAC, on arrays of bytes. A page has `crypto.subtle` only where the browser calls
// it secure, which a file that another app hands over may not be.

const PRIMES = [];
for (let number = 2; PRIMES.length < 64; number += 1) {
  if (PRIMES.every((prime) => number % prime)) PRIMES.push(number);
}
const firstBitsOf = (root) => Math.floor((root % 1) * 2 ** 32) | 0;
const ROUND_CONSTANTS = PRIMES.map((prime) => firstBitsOf(Math.cbrt(prime)));
const FIRST_STATE = PRIMES.slice(0, 8).map((prime) => firstBitsOf(Math.sqrt(prime)));

const rotated = (word, bits) => (word >>> bits) | (word << (32 - bits));

function afterBlock(state, view, start) {
  const words = [];
  let [a, b, c, d, e, f, g, h] = state;
  for (let round = 0; round < 64; round += 1) {
    const [x, y] = [words[round - 15], words[round - 2]];
    words[round] = round < 16 ? view.getInt32(start + 4 * round) : (
      words[round - 16] + (rotated(x, 7) ^ rotated(x, 18) ^ (x >>> 3))
      + words[round - 7] + (rotated(y, 17) ^ rotated(y, 19) ^ (y >>> 10))
    ) | 0;
    const first = h + (rotated(e, 6) ^ rotated(e, 11) ^ rotated(e, 25)) + ((e & f) ^ (~e & g))
      + ROUND_CONSTANTS[round] + words[round];
    const second = (rotated(a, 2) ^ rotated(a, 13) ^ rotated(a, 22)) + ((a & b) ^ (a & c) ^ (b & c));
    [a, b, c, d, e, f, g, h] = [(first + second) | 0, a, b, c, (d + first) | 0, e, f, g];
  }
  return [a, b, c, d, e, f, g, h].map((word, place) => (word + state[place]) | 0);
}

export function sha256(bytes) {
  const padded = new Uint8Array(Math.ceil((bytes.length + 9) / 64) * 64);
  const view = new DataView(padded.buffer);
  padded.set(bytes);
  padded[bytes.length] = 0x80;
  view.setUint32(padded.length - 4, bytes.length * 8);
  let state = FIRST_STATE;
  for (let start = 0; start < padded.length; start += 64) state = afterBlock(state, view, start);
  return [].concat(...state.map((word) => [24, 16, 8, 0].map((bits) => (word >>> bits) & 255)));
}

// Returns the HMAC-SHA256 of a message. The key must not be longer than 64 bytes.
export function hmac(key, message) {
  const padded = (mask) => Array.from({ length: 64 }, (_, place) => (key[place] || 0) ^ mask);
  return sha256(padded(0x5c).concat(sha256(padded(0x36).concat(message))));
}
