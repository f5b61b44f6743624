"""Tables for a notebook."""

from collections.abc import Iterable, Sequence
from html import escape

_CELL = '<{0} style="text-align: left">{1}</{0}>'


def html_table(caption: str, rows: Iterable[Sequence[object]], headings: Sequence[str] = ()) -> str:
    """Whatever is in it stays text. Jupyter would take a dollar for the start of a formula, but for those classes."""

    def row(cells: Sequence[object], tag: str) -> str:
        return f"<tr>{''.join(_CELL.format(tag, escape(str(cell))) for cell in cells)}</tr>"

    body = row(headings, "th") * bool(headings) + "".join(row(cells, "td") for cells in rows)
    title = f'<caption style="text-align: left; caption-side: top">{escape(caption)}</caption>'
    return f'<table class="tex2jax_ignore mathjax_ignore">{title}{body}</table>'
