"""What reading a .zip can raise."""

import lzma
import zipfile
import zlib

# RuntimeError is for a password, and the others are for one kind of damage or another.
ZIP_ERRORS = (
    zipfile.BadZipFile,
    zlib.error,
    lzma.LZMAError,
    EOFError,
    OSError,
    RuntimeError,
    ValueError,
)
