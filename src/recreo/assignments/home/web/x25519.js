// X25519 (RFC 7748), by the method of the public-domain TweetNaCl: a number modulo 2^255 - 19 is
// sixteen limbs of sixteen bits, whose products stay exact in floating point.

export const BASE_POINT = [9].concat(Array(31).fill(0));

const limbsOf = (...first) => Array.from({ length: 16 }, (_, place) => first[place] || 0);
const plus = (a, b) => a.map((limb, place) => limb + b[place]);
const minus = (a, b) => a.map((limb, place) => limb - b[place]);

function carried(limbs) {
  let carry = 0;
  const result = limbs.map((limb) => {
    const sum = limb + carry;
    carry = Math.floor(sum / 65536);
    return sum - carry * 65536;
  });
  result[0] += 38 * carry;
  return result;
}

function times(a, b) {
  const sums = limbsOf();
  for (let i = 0; i < 16; i += 1) {
    for (let j = 0; j < 16; j += 1) sums[(i + j) % 16] += (i + j < 16 ? 1 : 38) * a[i] * b[j];
  }
  return carried(carried(sums));
}

function inverse(number) {
  let power = number;
  for (let bit = 253; bit >= 0; bit -= 1) {
    power = times(power, power);
    if (bit !== 2 && bit !== 4) power = times(power, number);
  }
  return power;
}

function packed(number) {
  let limbs = carried(carried(carried(number)));
  for (let round = 0; round < 2; round += 1) {
    let borrow = 0;
    const less = limbs.map((limb, place) => {
      const difference = limb - (place === 0 ? 0xffed : place === 15 ? 0x7fff : 0xffff) - borrow;
      borrow = Number(difference < 0);
      return difference & 0xffff;
    });
    if (!borrow) limbs = less;
  }
  return [].concat(...limbs.map((limb) => [limb & 255, limb >> 8]));
}

// Returns the curve point multiplied by the secret. Both arguments and the result have 32 bytes.
export function x25519(secret, point) {
  const scalar = [secret[0] & 248, ...secret.slice(1, 31), (secret[31] & 127) | 64];
  const x = limbsOf().map((_, place) => point[2 * place] + 256 * point[2 * place + 1]);
  x[15] &= 0x7fff;
  const ladder = [[limbsOf(1), limbsOf()], [x, limbsOf(1)]];
  for (let place = 254; place >= 0; place -= 1) {
    const bit = (scalar[place >> 3] >> (place & 7)) & 1;
    const [[x2, z2], [x3, z3]] = [ladder[bit], ladder[1 - bit]];
    const [a, b] = [plus(x2, z2), minus(x2, z2)];
    const [aa, bb, da, cb] = [times(a, a), times(b, b), times(minus(x3, z3), a), times(plus(x3, z3), b)];
    const [e, sum, difference] = [minus(aa, bb), plus(da, cb), minus(da, cb)];
    ladder[bit] = [times(aa, bb), times(e, plus(aa, times(e, limbsOf(0xdb41, 1))))];
    ladder[1 - bit] = [times(sum, sum), times(x, times(difference, difference))];
  }
  return packed(times(ladder[0][0], inverse(ladder[0][1])));
}
