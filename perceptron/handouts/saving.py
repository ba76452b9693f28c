"""Writing a file whole or not at all, and never over a file that is not ours."""

import os
import shutil
from collections.abc import Callable, Mapping
from pathlib import Path

from perceptron.inputs import InputError

Target = str | os.PathLike[str]

_OPENING = 10_000
"""How many characters of an existing file are enough to know it by."""


def require_replaceable(path: Target, is_ours: Callable[[str], bool], kind: str) -> None:
    """Refuse a path that can't be written, or that holds anything but an older `kind`.

    `is_ours` judges the text that an existing file starts with.
    """
    target = os.path.realpath(path)
    folder = os.path.dirname(target)
    if not os.path.isdir(folder):
        raise _refusal(path, "there is no such folder")
    needed = [folder, target] if os.path.lexists(target) else [folder]
    if os.path.isdir(target) or not all(os.access(each, os.W_OK) for each in needed):
        raise _refusal(path, "it is a folder, or is protected")
    if target in needed and not _holds_nothing_else(target, is_ours):
        fix = "Choose another name, or delete that file"
        raise _refusal(path, f"it exists, and is not {kind}. {fix}")


def write_all(texts: Mapping[Target, str], encoding: str = "utf-8") -> None:
    """Write beside every path and then rename, so that a failure leaves what was there."""
    drafts: dict[Target, Path] = {}
    try:
        for path, text in texts.items():
            target = Path(os.path.realpath(path))  # a link stays a link
            drafts[path] = target.with_name(f".{os.urandom(8).hex()}.part")
            drafts[path].write_text(text, encoding=encoding)
            if target.exists():
                shutil.copymode(target, drafts[path])
        for path, draft in drafts.items():
            draft.replace(os.path.realpath(path))
    except OSError as error:
        raise _refusal(path, str(error.strerror)) from None
    finally:
        for draft in drafts.values():
            draft.unlink(missing_ok=True)


def _holds_nothing_else(target: str, is_ours: Callable[[str], bool]) -> bool:
    if not (os.path.isfile(target) and os.access(target, os.R_OK)):
        return False
    with open(target, encoding="utf-8-sig", errors="replace") as file:
        opening = file.read(_OPENING)
    return not opening or is_ours(opening)


def _refusal(path: Target, cause: str) -> InputError:
    return InputError(f"cannot write {os.fspath(path)}: {cause}")
