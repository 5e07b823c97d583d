"""Makes the server's TLS certificate, which computers pin when they join.

No authority can vouch for an offline server, so it signs its own. Both the key and the certificate
are derived from the class's secret, so every process, and every restored copy, shows the same one.
"""

import ssl
from datetime import UTC, datetime
from pathlib import Path
from tempfile import TemporaryDirectory

from cryptography import x509
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey
from cryptography.hazmat.primitives.serialization import Encoding, NoEncryption, PrivateFormat

# The certificate is valid at any date that a school computer's clock may show.
_FROM, _UNTIL = datetime(1950, 1, 1, tzinfo=UTC), datetime(9999, 12, 31, tzinfo=UTC)


def tls_context(seed: bytes) -> ssl.SSLContext:
    key = Ed25519PrivateKey.from_private_bytes(seed)
    name = x509.Name([x509.NameAttribute(x509.NameOID.COMMON_NAME, "Recreo")])
    certificate = x509.CertificateBuilder(name, name, key.public_key(), 1, _FROM, _UNTIL).sign(
        key, None
    )
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.num_tickets = 0  # No client resumes a session, so making them would be wasted work.
    with TemporaryDirectory() as folder:  # Python loads a key only from a file.
        path = Path(folder, "server.pem")
        private = key.private_bytes(Encoding.PEM, PrivateFormat.PKCS8, NoEncryption())
        path.write_bytes(private + certificate.public_bytes(Encoding.PEM))
        context.load_cert_chain(path)
    return context
