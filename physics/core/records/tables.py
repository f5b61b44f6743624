"""How many rows a table has. The storage reads these notes, so a new table needs no code of its own."""

from typing import Literal, NamedTuple


class Rows(NamedTuple):
    """A note on a table: it has `times` rows for each body, shape, pair or joint, or each pair and joint (`link`).

    `force` stands for each kind of force on each body, and `thread` for the most that there may be. With no `per`,
    whoever fills the table sets its size.
    `kept` names the field that counts its rows, if they outlive a step. Other tables are rebuilt from those.
    """

    per: Literal["body", "shape", "force", "pair", "joint", "link", "thread", ""] = ""
    kept: str = ""
    times: int = 1
