// The ChaCha20-Poly1305 cipher of RFC 8439, on arrays of bytes. It only encrypts, and takes no associated data.

const CHACHA_CONSTANTS = [0x61707865, 0x3320646e, 0x79622d32, 0x6b206574];
const COLUMNS_THEN_DIAGONALS = [
  [0, 4, 8, 12], [1, 5, 9, 13], [2, 6, 10, 14], [3, 7, 11, 15],
  [0, 5, 10, 15], [1, 6, 11, 12], [2, 7, 8, 13], [3, 4, 9, 14],
];
// Poly1305 counts modulo 2^130 - 5. Old phones have no BigInt, so a number is ten limbs of 13 bits, lowest first.
const [LIMBS, LIMB_BITS] = [10, 13];

const zeros = (count) => Array(count).fill(0);
const bytesOfWord = (word) => [0, 8, 16, 24].map((bits) => (word >>> bits) & 255);
const added = (first, second) => first.map((value, place) => value + second[place]);

// Rewrites a little-endian number, given in digits of `fromBits` bits, as `count` digits of `toBits` bits.
function regrouped(digits, fromBits, toBits, count) {
  const result = zeros(count);
  for (let bit = 0; bit < toBits * count; bit += 1) {
    const value = ((digits[Math.floor(bit / fromBits)] || 0) >>> (bit % fromBits)) & 1;
    result[Math.floor(bit / toBits)] |= value << (bit % toBits);
  }
  return result;
}

// Returns the 64 bytes of key stream that have that block number.
function chachaBlock(key, counter, nonce) {
  const start = [...CHACHA_CONSTANTS, ...regrouped(key, 8, 32, 8), counter, ...regrouped(nonce, 8, 32, 3)];
  const state = start.slice();
  function mix(sum, addend, target, bits) {
    state[sum] = (state[sum] + state[addend]) | 0;
    const word = state[target] ^ state[sum];
    state[target] = (word << bits) | (word >>> (32 - bits));
  }
  for (let round = 0; round < 10; round += 1) {
    for (const [a, b, c, d] of COLUMNS_THEN_DIAGONALS) {
      mix(a, b, d, 16);
      mix(c, d, b, 12);
      mix(a, b, d, 8);
      mix(c, d, b, 7);
    }
  }
  return [].concat(...added(state, start).map(bytesOfWord));
}

// Brings every limb below 2^13. Returns the limbs, and how many times 2^130 was left over.
function withCarries(limbs) {
  let carry = 0;
  const result = limbs.map((limb) => {
    const sum = limb + carry;
    carry = Math.floor(sum / 2 ** LIMB_BITS);
    return sum % 2 ** LIMB_BITS;
  });
  return [result, carry];
}

// Returns an equivalent number below 2^130, using that 2^130 is 5 modulo the prime.
function reduced(number) {
  const [limbs, overflow] = withCarries(number);
  return overflow ? reduced([limbs[0] + 5 * overflow, ...limbs.slice(1)]) : limbs;
}

function multiplied(first, second) {
  const sums = zeros(LIMBS);
  first.forEach((a, i) => second.forEach((b, j) => { sums[(i + j) % LIMBS] += (i + j < LIMBS ? 1 : 5) * a * b; }));
  return reduced(sums);
}

// Returns the 16-byte tag of a message under a 32-byte key that is used once.
export function poly1305(key, message) {
  const limbsOf = (bytes) => regrouped(bytes, 8, LIMB_BITS, LIMBS);
  const clamped = (byte, place) => byte & (place % 4 === 3 ? 15 : place % 4 === 0 && place > 0 ? 252 : 255);
  const factor = limbsOf(key.slice(0, 16).map(clamped));
  let sum = zeros(LIMBS);
  for (let start = 0; start < message.length; start += 16) {
    sum = multiplied(added(sum, limbsOf([...message.slice(start, start + 16), 1])), factor);
  }
  const [minusPrime, reachesPrime] = withCarries(added(sum, limbsOf([5])));
  const [tag] = withCarries(added(reachesPrime ? minusPrime : sum, limbsOf(key.slice(16))));
  return regrouped(tag, LIMB_BITS, 8, 16);
}

// Returns the encrypted bytes followed by their 16-byte tag. The key has 32 bytes, and the nonce 12.
export function encrypted(key, nonce, plain) {
  let block;
  const hidden = plain.map((byte, place) => {
    if (place % 64 === 0) block = chachaBlock(key, 1 + place / 64, nonce);
    return byte ^ block[place % 64];
  });
  const padding = zeros((16 - (hidden.length % 16)) % 16);
  const lengths = [...zeros(8), ...bytesOfWord(hidden.length), ...zeros(4)];
  return hidden.concat(poly1305(chachaBlock(key, 0, nonce).slice(0, 32), hidden.concat(padding, lengths)));
}
