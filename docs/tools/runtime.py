"""The Python that the playground runs on. `python -m docs.tools.runtime` fetches a copy."""

import shutil
import subprocess
import tarfile
from pathlib import Path

VERSION = "314.0.8"
LOCAL_COPY = Path(__file__).parents[2] / ".cache" / f"pyodide-{VERSION}.tgz"
FOLDER = "assets/pyodide/"
NEEDED = [
    "pyodide.mjs",
    "pyodide.asm.mjs",
    "pyodide.asm.wasm",
    "pyodide-lock.json",
    "python_stdlib.zip",
]


def address() -> str:
    """Where the page finds Pyodide: in the site itself, or else where its makers say."""
    upstream = f"https://cdn.jsdelivr.net/pyodide/v{VERSION}/full/"
    return FOLDER if LOCAL_COPY.exists() else upstream


def files() -> dict[str, bytes]:
    """The local copy, if there is one, by path in the site."""
    found = {}
    if LOCAL_COPY.exists():
        with tarfile.open(LOCAL_COPY) as archive:
            for member in archive:
                name = Path(member.name).name
                if name in NEEDED and (file := archive.extractfile(member)):
                    found[FOLDER + name] = file.read()
    return found


if __name__ == "__main__" and not LOCAL_COPY.exists():
    npm = shutil.which("npm")
    if npm is None:
        raise SystemExit("A local copy of Pyodide comes from npm, which is not on PATH.")
    LOCAL_COPY.parent.mkdir(exist_ok=True)
    pack = [npm, "pack", "--silent", f"pyodide@{VERSION}"]
    subprocess.run(pack, cwd=LOCAL_COPY.parent, check=True)
