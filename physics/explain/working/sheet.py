"""One event's working: its results, and all that they come from."""

from functools import cached_property

from physics.explain.working.spelling import Speller, number_in
from physics.explain.working.terms import Line, Quantity


class Working:
    def __init__(self, *results: Quantity, sections: dict[str, list[Quantity]] | None = None) -> None:
        """The first result is the event's own. `sections` has more of them, under headings."""
        self.sections = {"": list(results)} | (sections or {})
        self.result = results[0]

    @cached_property
    def quantities(self) -> list[Quantity]:
        """Each comes after those that it is worked out from."""
        found: dict[Quantity, None] = {}

        def visit(quantity: Quantity) -> None:
            if quantity not in found:
                for each in quantity.inputs:
                    visit(each)
                found[quantity] = None

        for results in reversed(self.sections.values()):
            for result in results:
                visit(result)
        return list(found)

    @property
    def lines(self) -> list[Line]:
        return [line for quantity in self.quantities for line in quantity.lines]

    @property
    def formula(self) -> str:
        """The result's rule, the same with numbers, and its value."""
        result, steps = self.result, [self.result.name]
        if result.source and result.sums:
            steps += [Speller("plain")(result.source.rule)] * bool(result.symbol)
            steps.append(_listed([Speller("plain", digits)(tree) for _, tree, digits, _ in result.sums]))
        steps.append(_listed([number_in("plain", value) for value in result.values]))
        return f"{' = '.join(dict.fromkeys(steps))} {result.unit}".strip()


def _listed(parts: list[str]) -> str:
    return parts[0] if len(parts) == 1 else f"({', '.join(parts)})"
