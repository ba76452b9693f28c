"""SVG text: elements, whole pictures, and the colours and shapes of the classes."""

import math
import os
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from html import escape
from pathlib import Path

from perceptron import InputError
from perceptron.display import legible, printable
from perceptron.handouts.saving import require_replaceable, write_all

WIDTH = 440
INK = "currentColor"
# Mid-tones, which stand out from both white and near-black.
COLOURS = ("#2f81d6", "#dd7010", "#1f9e74", "#b45fc4", "#9a8a12", "#d9486b", "#7d8590")
BLUE, ORANGE, GREEN, PURPLE, *_, GREY = COLOURS

# In a page a picture takes the page's colours. On its own it follows the system's.
_ALONE = (
    "svg.perceptron:root{color:#1f2328;background:#fff}"
    "@media(prefers-color-scheme:dark)"
    "{svg.perceptron:root{color:#e6edf3;background:#14181f}}"
)

_SIGNATURE = '<svg xmlns="http://www.w3.org/2000/svg" class="perceptron" '
"""How the pictures of every release begin. A drawing program that saves one changes it."""

Pixel = tuple[float, float]
Style = str | float


@dataclass(frozen=True, repr=False)
class Picture:
    """An SVG picture. Jupyter shows it, and `str` gives its text."""

    body: str
    """The markup inside the `svg` element."""
    height: int
    """In pixels."""
    description: str
    """The alt text."""

    def __str__(self) -> str:
        return element(
            "svg",
            f"<title>{safe(self.description)}</title><style>{_ALONE}</style>{self.body}",
            xmlns="http://www.w3.org/2000/svg",
            class_="perceptron",
            viewBox=f"0 0 {WIDTH} {self.height}",
            width=WIDTH,
            height=self.height,
            role="img",
            aria_label=self.description,
            font_family="system-ui, sans-serif",
            font_size=13,
        )

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write the picture, whole or not at all, to a `path` that ends in .svg.

        Raises:
            InputError: If the path can't be written, or holds anything but our picture.
        """
        require_picture_path(path)
        write_all({path: f"{self}\n"})

    def _repr_svg_(self) -> str:
        return str(self)

    def __repr__(self) -> str:
        return legible(f"<Picture: {printable(self.description)}>")


def require_picture_path(path: str | os.PathLike[str]) -> None:
    """Refuse, before any drawing, a path that `Picture.save` would refuse."""
    if Path(path).suffix.lower() != ".svg":
        problem = "a picture is SVG, so its file must end in .svg"
        raise InputError(f"cannot write {os.fspath(path)}: {problem}")
    kind = "a picture that perceptron drew"
    require_replaceable(path, lambda opening: opening.startswith(_SIGNATURE), kind)


def stacked(pictures: Sequence[Picture]) -> Picture:
    """The `pictures` as one, from top to bottom, whose alt text is all of theirs."""
    body, top = "", 0
    for picture in pictures:
        body += element("g", picture.body, transform=f"translate(0 {top})")
        top += picture.height
    return Picture(body, top, " ".join(picture.description for picture in pictures))


def safe(words: str) -> str:
    """Text that stays text inside an element or an attribute."""
    return escape(printable(words))


def element(tag: str, markup: str = "", **attributes: Style) -> str:
    """One element. An underscore in an attribute's name stands for a hyphen."""
    written = ""
    for name, value in attributes.items():
        shown = safe(value) if isinstance(value, str) else f"{round(value, 2):g}"
        written += f' {name.rstrip("_").replace("_", "-")}="{shown}"'
    return f"<{tag}{written}>{markup}</{tag}>" if markup else f"<{tag}{written}/>"


def text(words: str, at: Pixel, anchor: str = "start", **style: Style) -> str:
    x, y = at
    return element("text", safe(words), x=x, y=y, text_anchor=anchor, fill=INK, **style)


def path(strokes: Iterable[Sequence[Pixel]], closed: Style = False, **style: Style) -> str:
    """Polylines, or polygons, as one element."""
    corners = (" ".join(f"{x:.1f},{y:.1f}" for x, y in each) for each in strokes if each)
    d = "".join(f"M{each}{'Z' if closed else ''}" for each in corners)
    return element("path", "", d=d, **{"fill": "none", **style}) if d else ""


def arrow(tail: Pixel, tip: Pixel, width: float = 1.6) -> list[list[Pixel]]:
    """The strokes of an arrow: its shaft, and its head."""
    (x, y), head = tip, (5.4 + width) / (math.dist(tail, tip) or 1)
    dx, dy = head * (x - tail[0]), head * (y - tail[1])
    left, right = ((x - dx + side * dy, y - dy - side * dx) for side in (-3 / 7, 3 / 7))
    return [[tail, tip], [left, tip, right]]


def colour(of_class: int) -> str:
    return COLOURS[of_class % len(COLOURS)]


def marks(of_class: int, centres: Iterable[Pixel], size: float = 4.2) -> str:
    """The marks of a class: circles, then triangles, squares, diamonds and stars."""
    if of_class == 0:
        return circles(centres, size, fill=colour(0))
    polygons = {1: (3, 0.0), 2: (4, 0.5), 3: (4, 0.0), 4: (3, 0.5)}
    corners, turn = polygons.get(of_class, (2 * (of_class % 8 + 3), 0.0))
    outline = []
    for i in range(corners):
        radius = size * (1.35 if of_class in polygons else 0.65 if i % 2 else 1.55)
        angle = 2 * math.pi * (i + turn) / corners
        outline.append((radius * math.sin(angle), -radius * math.cos(angle)))
    shapes = ([(x + dx, y + dy) for dx, dy in outline] for x, y in centres)
    return path(shapes, closed=True, fill=colour(of_class))


def circles(centres: Iterable[Pixel], radius: float, **style: Style) -> str:
    drawn = "".join(element("circle", cx=x, cy=y, r=radius) for x, y in centres)
    return element("g", drawn, **{"fill": "none", **style}) if drawn else ""
