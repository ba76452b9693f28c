"""Writing exact numbers for a person to read.

Numbers pass through `Decimal`, since `float` overflows and `str` refuses long integers.
"""

from collections.abc import Callable, Iterable, Sequence
from decimal import MAX_EMAX, MIN_EMIN, Context, Decimal
from fractions import Fraction

Rational = Fraction | int
_DIGITS = (6, 9, 12, 18, 24, 36)


def in_full(value: Rational) -> str:
    """Every digit, as a decimal if one ends, and else a fraction. `Fraction` reads it back.

    >>> in_full(Fraction(783, 10)), in_full(Fraction(1, 3))
    ('78.3', '1/3')
    """
    digits = value.numerator.bit_length() + value.denominator.bit_length()
    if pow(10, digits, value.denominator) == 0:  # the decimal ends
        return format(_decimal(value, digits), "f")
    return f"{Decimal(value.numerator)}/{Decimal(value.denominator)}"


def short(value: Rational) -> str:
    """About a dozen characters for a number of any size, marked ≈ unless they are exact.

    >>> short(Fraction(-501, 5)), short(Fraction(2, 3)), short(Fraction(361, 132641))
    ('-100.2', '2/3', '≈0.00272163')
    """
    if value.denominator == 1 and abs(value.numerator) < 10**12:  # most of a long trace
        return str(value.numerator)
    decimal = _decimal(value, 12)
    if Fraction(decimal) == value:
        return _written(decimal, range(-6, 12))
    if abs(value.numerator) < 1000 and value.denominator < 1000:
        return str(value)
    return "≈" + rounded(value)


def rounded(value: Rational, digits: int = 6) -> str:
    """The first few significant digits, for a caller that marks them as rounded."""
    return _written(_decimal(value, digits), range(-4, digits))


def equals(value: Rational) -> str:
    """The rest of an equation: "= 60.24", "= 1/3 ≈ 0.333333" or "≈ 1.7115e-9"."""
    text = short(value)
    if "≈" not in text and "/" not in text:
        return f"= {text}"
    if max(abs(value.numerator), value.denominator) < 10**9:
        return f"= {value} ≈ {rounded(value)}"
    return f"≈ {rounded(value)}"


def root_equals(square: Rational) -> str:
    """The same for a square root, which is seldom rational."""
    root = Fraction(_context(12).sqrt(_decimal(square, 30)))
    return f"= {short(root)}" if root * root == square else f"≈ {rounded(root)}"


def count(number: int, noun: str = "") -> str:
    """A count, with its noun if it has one: "1 epoch", "1,484 updates"."""
    text = f"{number:,}" if number < 10**15 else short(Fraction(number))
    return f"{text} {noun}{'' if number == 1 else 's'}" if noun else text


def literal(value: Rational) -> str:
    """Python source that the package reads as exactly this number."""
    text = in_full(value)
    survives_float = "/" not in text and len(text) <= 15
    return text if value.denominator == 1 or survives_float else repr(text)


def bracketed(values: Iterable[Rational]) -> str:
    """Components as a text writes them: (1, 5.1, 3.5)."""
    return "(" + ", ".join(map(short, values)) + ")"


def linear_form(weights: Iterable[str], names: Sequence[str]) -> str:
    """A sum of written weights. One whose name is empty is the constant term.

    >>> linear_form(["-2", "2", "≈-0.3"], ["", "x1", "x2"])
    '-2 + 2·x1 - ≈0.3·x2'
    """
    text = ""
    for weight, name in zip(weights, names, strict=True):
        negative = weight.lstrip("≈").startswith("-")
        if text:
            weight = f" {'-' if negative else '+'} {weight.replace('-', '', negative)}"
        text += weight + (f"·{name}" if name else "")
    return text


def retypable(
    values: Iterable[Rational], will_do: Callable[[list[Fraction]], bool]
) -> list[str]:
    """The values, rounded and marked ≈ only if the rounded ones `will_do` as well.

    >>> retypable([-1, Fraction(10**15 + 1, 10**15)], lambda w: sum(w) > 0)
    ['-1', '1.000000000000001']
    """
    values = list(values)
    marked = [(value, short(value).startswith("≈")) for value in values]
    for digits in _DIGITS if any(long for _, long in marked) else ():
        texts = [rounded(v, digits) if long else short(v) for v, long in marked]
        retyped = list(map(Fraction, texts))
        if will_do(retyped):
            return ["≈" * (a != b) + text for a, b, text in zip(values, retyped, texts)]
    return [in_full(v) if long else short(v) for v, long in marked]


def _context(digits: int) -> Context:
    return Context(prec=digits, Emin=MIN_EMIN, Emax=MAX_EMAX)


def _decimal(value: Rational, digits: int) -> Decimal:
    context = _context(digits)
    return context.normalize(context.divide(value.numerator, value.denominator))


def _written(decimal: Decimal, plain: range) -> str:
    """With an exponent, unless the first digit's power of ten is in the plain range."""
    return format(decimal, "f" if decimal.adjusted() in plain else "e").replace("+", "")
