"""Writing SVG elements. MarkupSafe escapes every text."""

from markupsafe import Markup

from cli.wording.sentences import printable


def tag(name: str, *children: object, **attributes: object) -> Markup:
    """`class_` gives `class`, and `text_anchor` gives `text-anchor`."""
    written = Markup().join(
        Markup(' {}="{}"').format(key.rstrip("_").replace("_", "-"), _plain(value))
        for key, value in attributes.items()
        if value is not None
    )
    return Markup("<{0}{1}>{2}</{0}>").format(name, written, join(*children))


def join(*children: object) -> Markup:
    return Markup().join(c if isinstance(c, Markup) else _plain(c) for c in children)


def text(x: float, y: float, content: object, style: str = "") -> Markup:
    return tag("text", content, x=x, y=y, class_=style or None)


def rect(x: float, y: float, width: float, height: float, style: str) -> Markup:
    return tag("rect", x=x, y=y, width=width, height=height, rx=4, class_=style)


def picture(width: int, height: int, label: str, *children: object) -> Markup:
    return tag("svg", *children, viewBox=f"0 0 {width} {height}", role="img", aria_label=label)


def _plain(value: object) -> str:
    return f"{value:.1f}".removesuffix(".0") if isinstance(value, float) else printable(str(value))
