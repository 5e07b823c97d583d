// Writes the code that carries a pupil's answers to the teacher.
// envelope.py describes its bytes and their encryption, and finding.py its text.
import { bytesOfText, randomBytes, sealed } from "./hpke.js";
import { hmac, sha256 } from "./sha256.js";

// A code has only letters and digits, since messaging apps take other signs for formatting.
const CODE_SIGNS = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
const SIGNS_FOR_BYTES = [0, 2, 3, 5, 6, 7];
const PROOF_LENGTH = 6;
const DAY_MILLISECONDS = 24 * 60 * 60 * 1000;

const bytesOfHex = (hex) => hex.match(/../g).map((pair) => parseInt(pair, 16));
const hexOf = (bytes) => bytes.map((byte) => byte.toString(16).padStart(2, "0")).join("");

// Returns a random id for one pupil's run through the file, so that its answers count once however many codes it gives.
export const newRun = () => hexOf(randomBytes(6));

// Returns the phone's date, in days since 1970.
export function today() {
  const now = new Date();
  return Math.max(0, Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()) / DAY_MILLISECONDS);
}

// Writes bytes in base 62, with seven signs for each five bytes.
function asSigns(bytes) {
  let text = "";
  for (let start = 0; start < bytes.length; start += 5) {
    const group = bytes.slice(start, start + 5);
    let [value, signs] = [group.reduce((sum, byte) => sum * 256 + byte, 0), ""];
    while (signs.length < SIGNS_FOR_BYTES[group.length]) {
      [value, signs] = [Math.floor(value / 62), CODE_SIGNS[value % 62] + signs];
    }
    text += signs;
  }
  return text;
}

// Returns the code's whole text. `lines` has one line for each question, as answers.py reads them.
export function codeFor(assignment, { run, day, lines, number, pictures }) {
  const contents = [(day >> 8) & 255, day & 255].concat(bytesOfHex(run), bytesOfText(lines.join("\n")));
  const proof = hmac(bytesOfText(pictures.join(" ")), bytesOfText(`${assignment.id} ${number} `).concat(contents));
  const info = bytesOfText(`recreo home ${assignment.id}`);
  const hidden = sealed(bytesOfHex(assignment.publicKey), info, proof.slice(0, PROOF_LENGTH).concat(contents));
  const text = `${number}-${asSigns(bytesOfHex(assignment.id).slice(0, 4).concat(hidden))}`;
  return `RECREO1-${text}${hexOf(sha256(bytesOfText(text)).slice(0, 3))}-FIN`;
}
