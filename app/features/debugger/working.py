"""An event's working, typeset. Each quantity opens to show its numbers, and the quantities that it comes from."""

from imgui_bundle import imgui

from app.model.desk import Desk, Node
from app.render import palette
from app.ui import widgets
from app.ui.mathematics import formula
from physics.explain.working.sheet import Working
from physics.explain.working.spelling import Speller, number_in
from physics.explain.working.terms import Quantity

Path = tuple[int, ...]  # of nodes, from a result down
_INKS = {role: palette.paler(colour, 0.45) for role, colour in palette.ROLES.items()}
_DEEPEST = 16


def _value(quantity: Quantity) -> str:
    numbers = [number_in("tex", value) for value in quantity.values]
    threes = [rf"\fenced{{()}}{{{', '.join(numbers[i : i + 3])}}}" for i in range(0, len(numbers), 3)]
    text = (
        numbers[0] if len(numbers) == 1 else threes[0] if len(threes) == 1 else rf"\fenced{{[]}}{{{', '.join(threes)}}}"
    )
    return f"{text}\N{THIN SPACE}{quantity.unit}".strip()


def _node(quantity: Quantity, numbers: dict[Quantity, int]) -> Node:
    spell, source = Speller("tex"), quantity.source
    head = [spell(quantity), *([spell(source.rule)] if source and quantity.symbol else []), _value(quantity)]
    sums = [
        f"{part}: " * bool(part) + f"{Speller('tex', digits)(tree)} =\N{THIN SPACE}{number_in('tex', value)}"
        for part, tree, digits, value in quantity.sums
        if type(tree) is not float
    ]
    inputs = [numbers[each] for each in quantity.inputs]
    return Node(head=" =\N{THIN SPACE}".join(head), sums=sums, meaning=quantity.meaning, inputs=inputs)


def laid_out(working: Working) -> tuple[list[Node], list[tuple[str, list[int]]]]:
    numbers = {quantity: number for number, quantity in enumerate(working.quantities)}
    sections = [(title, [numbers[each] for each in results]) for title, results in working.sections.items()]
    return [_node(quantity, numbers) for quantity in numbers], sections


class WorkingPanel:
    """What is open stays so from event to event, as long as the working has the same shape."""

    def __init__(self) -> None:
        self.turned: set[Path] = set()  # an event's own result starts open, unless it has sections
        self._shape: object = None

    def _draw_node(self, desk: Desk, number: int, path: Path) -> None:
        node, em = desk.nodes[number], imgui.get_font_size()
        inputs = [each for each in node.inputs if each < number] if len(path) < _DEEPEST else []
        opened = bool(inputs) and (path in self.turned) != (path == (0, 0) and len(desk.sections) == 1)
        corner, draw = imgui.get_cursor_screen_pos(), imgui.get_window_draw_list()
        imgui.indent(0.8 * em)
        formula(node.head, _INKS, 1.15 if path == (0, 0) else 1.05)
        low, high = imgui.get_item_rect_min(), imgui.get_item_rect_max()
        if inputs:
            mark = widgets.OPEN if opened else widgets.SHUT
            draw.add_text((corner.x, corner.y + 0.1 * em), imgui.get_color_u32(imgui.Col_.check_mark), mark)
            imgui.set_cursor_screen_pos(corner)
            if imgui.selectable(f"##{path}", False, size=(0, high.y - low.y))[0]:
                self.turned ^= {path}
        widgets.note(node.meaning)
        if opened:
            for text in node.sums:
                formula(text, _INKS)
            for i, each in enumerate(inputs):
                self._draw_node(desk, each, (*path, i))
            draw.add_line(
                corner + (0.2 * em, 1.2 * em),
                (corner.x + 0.2 * em, imgui.get_cursor_screen_pos().y - 4),
                imgui.get_color_u32(imgui.Col_.separator),
                2,
            )
        imgui.unindent(0.8 * em)

    def draw(self, desk: Desk) -> None:
        if (shape := [len(results) for _, results in desk.sections]) != self._shape:
            self._shape, self.turned = shape, set() if self._shape else self.turned
        imgui.push_style_var(imgui.StyleVar_.item_spacing, (0, 0.15 * imgui.get_font_size()))
        imgui.push_style_color(imgui.Col_.header_hovered, widgets.packed(palette.SKY_BLUE, 0.18))
        for section, (title, results) in enumerate(desk.sections):
            if title:
                imgui.separator()
                widgets.wrapped(title, palette.SKY_BLUE)
            for i, number in enumerate(each for each in results if each < len(desk.nodes)):
                self._draw_node(desk, number, (section, i))
        imgui.pop_style_color()
        imgui.pop_style_var()
