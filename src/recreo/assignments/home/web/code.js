// Writes the code that carries a pupil's answers to the teacher. envelope.py says how it is locked,
// and finding.py how it reads.
import { hmac, sha256 } from "./sha256.js";
import { BASE_POINT, x25519 } from "./x25519.js";

// Messaging apps take none of these for formatting.
const CODE_SIGNS = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
const SIGNS_FOR_BYTES = [0, 2, 3, 5, 6, 7];
const TAG_LENGTH = 6;

const bytesOfText = (text) => Array.from(new TextEncoder().encode(text));
const bytesOfHex = (hex) => hex.match(/../g).map((pair) => parseInt(pair, 16));
const hexOf = (bytes) => bytes.map((byte) => byte.toString(16).padStart(2, "0")).join("");
const randomBytes = (count) => Array.from(crypto.getRandomValues(new Uint8Array(count)));

// Names one pupil's go at the file, so that its answers count once however many codes it gives.
export const newRun = () => hexOf(randomBytes(6));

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

function enveloped(work, letter) {
  const own = randomBytes(32);
  const head = bytesOfHex(work.id).slice(0, 4).concat(x25519(own, BASE_POINT));
  const secret = hmac(x25519(own, bytesOfHex(work.publicKey)), bytesOfText("recreo home").concat(head));
  let block;
  const signed = head.concat(letter.map((byte, place) => {
    if (place % 32 === 0) block = hmac(secret, bytesOfText(`stream ${place / 32}`));
    return byte ^ block[place % 32];
  }));
  return signed.concat(hmac(secret, bytesOfText("tag").concat(signed)).slice(0, TAG_LENGTH));
}

// `lines` has one for each question, as answers.py reads them.
export function codeFor(work, run, lines, number, pictures) {
  const contents = bytesOfHex(run).concat(bytesOfText(lines.join("\n")));
  const proof = hmac(bytesOfText(pictures.join(" ")), bytesOfText(`${work.id} ${number} `).concat(contents));
  const text = `${number}-${asSigns(enveloped(work, proof.slice(0, TAG_LENGTH).concat(contents)))}`;
  return `RECREO1-${text}${hexOf(sha256(bytesOfText(text)).slice(0, 3))}-FIN`;
}
