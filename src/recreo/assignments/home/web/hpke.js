// Encrypts one message to a public key with HPKE (RFC 9180), in its base mode.
//
// The suite is DHKEM(X25519, HKDF-SHA256), HKDF-SHA256 and ChaCha20-Poly1305. Every value is an array of bytes.
import { encrypted } from "./chacha20_poly1305.js";
import { hmac } from "./sha256.js";
import { BASE_POINT, x25519 } from "./x25519.js";

export const bytesOfText = (text) => Array.from(new TextEncoder().encode(text));
export const randomBytes = (count) => Array.from(crypto.getRandomValues(new Uint8Array(count)));

const KEM_SUITE = [...bytesOfText("KEM"), 0, 0x20];
const WHOLE_SUITE = [...bytesOfText("HPKE"), 0, 0x20, 0, 1, 0, 3];
const BASE_MODE = 0;

const labelled = (suite, label, bytes) => bytesOfText("HPKE-v1").concat(suite, bytesOfText(label), bytes);
const extract = (suite, salt, label, material) => hmac(salt, labelled(suite, label, material));

// No value here is longer than one hash, so HKDF's expansion takes a single step.
function expand(suite, key, label, info, length) {
  return hmac(key, [0, length, ...labelled(suite, label, info), 1]).slice(0, length);
}

// Returns a one-time public key of 32 bytes, followed by the encrypted message and its tag.
export function sealed(recipientKey, info, message) {
  const ownSecret = randomBytes(32);
  const ownKey = x25519(ownSecret, BASE_POINT);
  const agreed = extract(KEM_SUITE, [], "eae_prk", x25519(ownSecret, recipientKey));
  const shared = expand(KEM_SUITE, agreed, "shared_secret", ownKey.concat(recipientKey), 32);
  const hashOf = (label, bytes) => extract(WHOLE_SUITE, [], label, bytes);
  const context = [BASE_MODE, ...hashOf("psk_id_hash", []), ...hashOf("info_hash", info)];
  const secret = extract(WHOLE_SUITE, shared, "secret", []);
  const key = expand(WHOLE_SUITE, secret, "key", context, 32);
  return ownKey.concat(encrypted(key, expand(WHOLE_SUITE, secret, "base_nonce", context, 12), message));
}
