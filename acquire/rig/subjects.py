"""Subject ids, which become folder names and spreadsheet cells."""

import re
import unicodedata

LONGEST_ID = 60
_WINDOWS_DEVICE = re.compile(r"(con|prn|aux|nul|com\d|lpt\d) *(\..*)?", re.IGNORECASE)


def clean_subject(subject: str) -> str:
    """An id that is one folder's name on any system, and that no spreadsheet runs."""
    subject = unicodedata.normalize("NFC", subject).strip()
    allowed = all(unicodedata.category(each)[0] in "LMN" or each in " ._-" for each in subject)
    if not (allowed and subject[:1].isalnum() and len(subject) <= LONGEST_ID) or subject[-1] == ".":
        raise ValueError(
            f"{subject[: 2 * LONGEST_ID]!r} cannot be a subject id. Use 1 to {LONGEST_ID} letters "
            "and digits of any script, with spaces, '.', '_' or '-' between them."
        )
    if _WINDOWS_DEVICE.fullmatch(subject):
        raise ValueError(f"Windows allows no folder called {subject!r}. Choose another subject id.")
    return subject


def as_spreadsheets_see(subject: str) -> str:
    """Ids that agree in this would be merged by a spreadsheet, or by a disk that ignores case."""
    return subject.lstrip("0") if subject.isdigit() else subject.casefold()
