"""Each person's crops, templates and pictures are encrypted under a key in that person's row.

Databases leave copies of deleted rows in their files. Without the key those are noise, so an
erasure has to rewrite only the small table of people, however large the database is.
"""

import secrets

from cryptography.exceptions import InvalidTag
from cryptography.hazmat.primitives.ciphers.aead import AESGCM

_NONCE_BYTES = 12


def new_key() -> bytes:
    return secrets.token_bytes(32)


def encrypt(key: bytes | None, plain: bytes) -> bytes:
    """What belongs to nobody has no key, and stays as it is."""
    nonce = secrets.token_bytes(_NONCE_BYTES)
    return nonce + AESGCM(key).encrypt(nonce, plain, None) if key else plain


def decrypt(key: bytes | None, stored: bytes) -> bytes:
    if not key:
        return stored
    try:
        return AESGCM(key).decrypt(stored[:_NONCE_BYTES], memoryview(stored)[_NONCE_BYTES:], None)
    except InvalidTag:
        raise RuntimeError("An ear in the database is damaged. Restore a backup.") from None
