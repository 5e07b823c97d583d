// Reads numbers exactly, as questions/numbers.py does. Old phones have no BigInt, so a value is a
// fraction of two strings of digits: {minus, over, under}.

export const NUMBER = "\\p{Nd}{1,3}(?: \\p{Nd}{3})+(?!\\p{Nd})(?:[.,]\\p{Nd}+)?|\\p{Nd}+(?:[.,/]\\p{Nd}+)*";
const SIGNED = new RegExp(`^(?:(-)|\\+)? ?(?:(\\d{1,9}) (?=\\d+/\\d+$))?(${NUMBER}|[.,]\\d+)$`, "u");
const MOST_DIGITS = 100;

// Rewrites the digits of any script as 0 to 9. Unicode puts each script's ten digits in a row.
function inWesternDigits(text) {
  return text.replace(/\p{Nd}/gu, (digit) => {
    let before = 0;
    while (/\p{Nd}/u.test(String.fromCodePoint(digit.codePointAt(0) - before - 1))) before += 1;
    return before % 10;
  });
}

// Returns first * second + added, where all are strings of digits. The result has no leading zeros.
function product(first, second, added = "0") {
  const sums = Array(first.length + second.length + added.length).fill(0);
  const backwards = (digits) => Array.from(digits, Number).reverse();
  backwards(added).forEach((digit, place) => { sums[place] += digit; });
  backwards(first).forEach((a, i) => backwards(second).forEach((b, j) => { sums[i + j] += a * b; }));
  for (let place = 0; place < sums.length - 1; place += 1) {
    sums[place + 1] += Math.floor(sums[place] / 10);
    sums[place] %= 10;
  }
  return sums.reverse().join("").replace(/^0+/, "");
}

// Returns a negative number if the first value is the smaller, zero if they are equal, and else a positive one.
export function compareValues(first, second) {
  const [a, b] = [product(first.over, second.under), product(second.over, first.under)];
  const signOf = (value, digits) => (digits ? (value.minus ? -1 : 1) : 0);
  const sizes = a.length - b.length || (a < b ? -1 : Number(a > b));
  return signOf(first, a) - signOf(second, b) || signOf(first, a) * sizes;
}

// Returns the values that the written digits may mean: "1.250" is both 1.25 and 1250.
export function valuesOf(written) {
  const digits = inWesternDigits(written.replace(/ /g, ""));
  if (digits.length > MOST_DIGITS) return [];
  const fraction = /^(\d+)\/(\d+)$/.exec(digits);
  if (fraction) return /[1-9]/.test(fraction[2]) ? [{ over: fraction[1], under: fraction[2] }] : [];
  return [/^(\d+|[1-9]\d{0,2}(?:\.\d{3})+)(?:,(\d+))?$/, /^(\d+|[1-9]\d{0,2}(?:,\d{3})+)(?:\.(\d+))?$/]
    .map((pattern) => pattern.exec(digits))
    .filter(Boolean)
    .map(([, whole, decimals = ""]) => (
      { over: whole.replace(/\D/g, "") + decimals, under: `1${"0".repeat(decimals.length)}` }
    ));
}

// Returns the values that a text may mean, if it is only a number. It may be negative, or mixed as in 1 1/2.
export function signedValuesOf(written) {
  const found = SIGNED.exec(inWesternDigits(written));
  if (!found) return [];
  const [, minus, whole = "0", digits] = found;
  return valuesOf(digits.replace(/^[.,]/, "0$&"))
    .map(({ over, under }) => ({ minus: Boolean(minus), over: product(whole, under, over), under }));
}
