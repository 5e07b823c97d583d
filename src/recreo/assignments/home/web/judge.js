// Judges a practice's answers at home, as questions/judge.py does. A test checks that the two agree. The teacher's
// Recreo judges again whatever is sent. Patterns here avoid lookbehind, which old iPhones lack.
import { NUMBER, compareValues, signedValuesOf, valuesOf } from "./numbers.js";

export const RIGHT = 1;
const [SLIP_OF_ACCENT, SLIP_OF_SPELLING, WRONG] = [2, 3, 4];

const LETTER = "[\\p{L}\\p{Nl}\\p{No}]";
const PART = new RegExp(`${NUMBER}|${LETTER}+(?:'${LETTER}*)*|\\S`, "gu");
const JOINS_WORDS = new RegExp(`${LETTER}{2}\n${LETTER}|${LETTER}\n${LETTER}{2}`, "u");
const [OTHER_SIGNS, SAME_SIGNS] = ["’‘ʼ´`−–—‐º×·÷", "'''''----°**/"];
const ENGLISH_ARTICLES = [["the", "a", "an"], ["to"]];
const SPANISH_ARTICLES = [["el", "un"], ["la", "una"], ["los", "unos"], ["las", "unas"], ["the"], ["to"]];
const SPANISH_SOUNDS = [
  [/ch/g, "CH"], [/h/g, ""], [/v/g, "b"], [/ll/g, "y"], [/z|c(?=[ei])/g, "s"],
  [/g(?=[ei])/g, "j"], [/qu|c/g, "k"], [/y$/g, "i"], [/n(?=[bp])/g, "m"],
];

const isDigit = (sign) => /^\p{Nd}/u.test(sign || "");

function tidy(text) {
  const visible = text.normalize("NFC").replace(/[\0\u00ad\u200b\u200e\u200f\u2060\ufeff]/g, "");
  return visible.replace(/[\s\x85]+/g, " ").trim();
}

// Returns the text in lower case, with look-alike signs replaced by one standard sign.
function plain(text) {
  const alike = (signs) => Array.from(signs, (sign) => SAME_SIGNS[OTHER_SIGNS.indexOf(sign)] || sign).join("");
  const spaced = tidy(text).replace(/(\p{Nd})(?=[¼-¾⅐-⅞])/gu, "$1 ");
  return alike(alike(spaced).normalize("NFKC").replace(/⁄/g, "/")).toLowerCase();
}

// Splits a text into the words, numbers and signs that are compared, dropping its punctuation.
function partsOf(written) {
  const text = plain(written).replace(/-/g, (hyphen, at, all) => (
    JOINS_WORDS.test(`${all.slice(Math.max(0, at - 4), at)}\n${all.slice(at + 1, at + 5)}`) ? " " : hyphen
  ));
  const parts = [];
  text.replace(PART, (part, at) => {
    const isSign = isDigit(text[at - 1]) && (part === "!" || (part === ":" && isDigit(text[at + 1])));
    if (isSign || !/^[¿?¡.,;"“”«»…!:]$/.test(part)) parts.push(part);
  });
  return parts;
}

// Returns a word without its case and accents, but keeps ñ.
function folded(word) {
  const cased = Array.from(word, (sign) => (sign === "ı" ? sign : sign.toUpperCase().toLowerCase())).join("");
  return Array.from(tidy(cased), (letter) => {
    const base = letter.normalize("NFD")[0];
    return base < "\x80" && letter !== "ñ" ? base : letter;
  }).join("");
}

// Returns a spelling that is the same for words that sound alike, as "vaca" and "baca" do.
function soundOf(word, language) {
  if (!language.startsWith("es")) return folded(word).replace(/(.)\1/gu, "$1");
  return SPANISH_SOUNDS.reduce((sound, [pattern, same]) => sound.replace(pattern, same), folded(word));
}

function comparedPart(given, expected, language) {
  if (given === expected) return RIGHT;
  if (isDigit(expected)) {
    const isExpected = (value) => valuesOf(expected).some((other) => compareValues(value, other) === 0);
    return valuesOf(given).some(isExpected) ? RIGHT : WRONG;
  }
  if (soundOf(given, language) !== soundOf(expected, language)) return WRONG;
  return folded(given) === folded(expected) ? SLIP_OF_ACCENT : SLIP_OF_SPELLING;
}

function withoutArticle(parts, language) {
  const articles = language.startsWith("en") ? ENGLISH_ARTICLES : SPANISH_ARTICLES;
  const article = parts.length > 1 && /^\p{L}/u.test(parts[1]) && articles.find((forms) => forms.includes(parts[0]));
  return [article, article ? parts.slice(1) : parts];
}

function compared(typed, form, language) {
  const [givenArticle, given] = withoutArticle(partsOf(typed), language);
  const [expectedArticle, expected] = withoutArticle(partsOf(form), language);
  const hasOtherArticle = givenArticle && expectedArticle && givenArticle !== expectedArticle;
  if (hasOtherArticle || !given.length || given.length !== expected.length) return WRONG;
  return Math.max(...given.map((part, place) => comparedPart(part, expected[place], language)));
}

// Returns a number as it was written, apart from its spacing and its decimal sign.
function formOf(number) {
  const kept = (space, at, all) => (isDigit(all[at - 1]) && /^\p{Nd}+\//u.test(all.slice(at + 1)) ? space : "");
  return plain(number).replace(/ /g, kept).replace(/,/g, ".");
}

// Says whether a fraction only restates the question, as 72/8 does for "72 ÷ 8".
function onlyRepeats(key, fraction) {
  if (fraction === formOf(key.answers[0])) return false;
  const isDivision = /\p{Nd} ?[÷:] ?\p{Nd}/u.test(key.prompt) && !key.answers[0].includes("/");
  const written = plain(key.prompt).replace(/ \/ /g, "/").match(/\p{Nd}+\/\p{Nd}+/gu) || [];
  return isDivision || written.includes(fraction);
}

function isTheNumber(key, given) {
  const [typed, unit] = [plain(given).replace(/\.+$/, ""), plain(key.unit)];
  const start = typed.startsWith(unit) ? unit.length : 0;
  const digits = (typed.endsWith(unit) ? typed.slice(0, typed.length - unit.length) : typed.slice(start)).trim();
  if (!key.least) return false;
  if (key.isExact) return formOf(digits) === formOf(key.answers[0]);
  if (digits.includes("/") && onlyRepeats(key, formOf(digits))) return false;
  const isNear = (value) => compareValues(key.least, value) <= 0 && compareValues(value, key.most) <= 0;
  return signedValuesOf(digits).some(isNear);
}

// Returns RIGHT, one of the two slips, or WRONG. `key` comes from answer_keys.py. An answer of several options has one
// to a line.
export function verdictOn(key, given, language) {
  if (key.kind === "word") return Math.min(WRONG, ...key.forms.map((form) => compared(given, form, language)));
  if (key.kind === "number") return isTheNumber(key, given) ? RIGHT : WRONG;
  const joined = (lines) => (key.kind === "multiple" ? Array.from(new Set(lines)).sort() : lines).join("\n");
  return joined(given.split("\n")) === joined(key.answers) ? RIGHT : WRONG;
}
