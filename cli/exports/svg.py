"""Writing SVG and HTML elements, with every text escaped."""

from html import escape

from cli.output import printable


class Markup(str):
    """Text that is markup already."""


def tag(name: str, *children: object, **attributes: object) -> Markup:
    """`class_` gives `class`, and `text_anchor` gives `text-anchor`."""
    written = "".join(
        f' {key.rstrip("_").replace("_", "-")}="{escape(_plain(value))}"'
        for key, value in attributes.items()
        if value is not None
    )
    return Markup(f"<{name}{written}>{join(*children)}</{name}>")


def join(*children: object) -> Markup:
    return Markup("".join(c if isinstance(c, Markup) else escape(_plain(c)) for c in children))


def text(x: float, y: float, content: object, style: str = "") -> Markup:
    return tag("text", content, x=x, y=y, class_=style or None)


def rect(x: float, y: float, width: float, height: float, style: str) -> Markup:
    return tag("rect", x=x, y=y, width=width, height=height, rx=4, class_=style)


def picture(width: int, height: int, label: str, *children: object) -> Markup:
    return tag("svg", *children, viewBox=f"0 0 {width} {height}", role="img", aria_label=label)


def _plain(value: object) -> str:
    return f"{value:.1f}".removesuffix(".0") if isinstance(value, float) else printable(str(value))
