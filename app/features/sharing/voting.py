"""A question to the class, in the window: the host's count and histogram, the QR code, and a guest's ballot."""

from collections.abc import Callable, Iterable
from functools import lru_cache

import segno
from imgui_bundle import imgui

from app.features.sharing.guest import Guest
from app.features.sharing.host import Host
from app.model.poll import MOST_TYPED, Round
from app.render import palette
from app.ui import widgets
from app.ui.theme import Fonts

_RIGHT, _WRONG = palette.paler(palette.GREEN, 0.4), palette.paler(palette.VERMILION, 0.45)


def histogram(bars: Iterable[tuple[str, int, bool]]) -> None:
    rows, em, draw = list(bars), imgui.get_font_size(), imgui.get_window_draw_list()
    most = max((votes for _, votes, _ in rows), default=0) or 1
    for label, votes, right in rows:
        widgets.wrapped(f"{label} (right)" if right else label, _RIGHT if right else None)
        corner, width = (
            imgui.get_cursor_screen_pos(),
            (imgui.get_content_region_avail().x - 2.4 * em) * votes / most + 2,
        )
        draw.add_rect_filled(
            corner, corner + (width, em), widgets.packed(palette.GREEN if right else palette.SKY_BLUE), 3
        )
        imgui.dummy((width, em))
        imgui.same_line()
        imgui.text(str(votes))


def board(host: Host, asked: Round, fonts: Fonts, again: Callable[[], None] | None) -> None:
    """The host's. `again` is there while the question can be asked anew."""
    with fonts.heading():
        widgets.wrapped(f"{len(asked.votes)} of {max(host.voters, len(asked.votes))} have answered")
    if asked.revealed:
        histogram(host.ballots.bars(asked))
    elif widgets.button("Reveal", "Close the question, and show everyone the answers", on=True, width=6):
        host.ballots.poll.show(asked, open=False, revealed=True)
    if again and not asked.open and widgets.button("Ask again", "After they have talked it over. Both rounds are kept"):
        again()


@lru_cache(maxsize=4)
def _modules(link: str) -> list[list[int]]:
    return [list(row) for row in segno.make_qr(link, error="m").matrix_iter(border=4)]


def qr_code(link: str, side: float) -> None:
    """Each square is a whole number of pixels, so that it stays sharp."""
    rows, corner, draw = _modules(link), imgui.get_cursor_screen_pos(), imgui.get_window_draw_list()
    step, left, top = max(side // len(rows), 1), round(corner.x), round(corner.y)
    draw.add_rect_filled((left, top), (left + step * len(rows), top + step * len(rows)), 0xFFFFFFFF)
    for y, row in enumerate(rows):
        for x in (x for x, dark in enumerate(row) if dark):
            draw.add_rect_filled(
                (left + x * step, top + y * step), (left + (x + 1) * step, top + (y + 1) * step), 0xFF000000
            )
    imgui.dummy((step * len(rows),) * 2)


def invitation(host: Host, fonts: Fonts) -> None:
    if (phones := host.phones) is None:
        return
    qr_code(phones.link, 0.66 * imgui.get_io().display_size.y)
    imgui.same_line()
    imgui.begin_group()
    widgets.wrapped("Scan it, or type this in a browser:")
    with fonts.large(1.5):
        imgui.text_unformatted(phones.address)
        widgets.coloured(f"Code {host.server.gate.code}", palette.YELLOW)
        imgui.text(f"{len(phones.present)} here")
    if not host.server.network:
        widgets.coloured("Only this computer can reach it.\nHost again, open to the local network.", _WRONG)
    imgui.end_group()


def _number(guest: Guest, unit: str) -> None:
    imgui.set_next_item_width(8 * imgui.get_font_size())
    flags = imgui.InputTextFlags_.enter_returns_true
    entered, guest.typed = imgui.input_text_with_hint("##vote", "Your answer", guest.typed[:MOST_TYPED], flags)
    imgui.same_line()
    widgets.wrapped(unit)
    if (widgets.button("Send", "Enter", on=True, width=6) or entered) and guest.typed.strip():
        guest.vote(guest.typed)


def ballot_panel(guest: Guest) -> None:
    if (ballot := guest.ballot) is None or not ballot.question:
        return
    if ballot.open:
        widgets.wrapped("Your prediction", palette.SKY_BLUE)
        widgets.wrapped(ballot.text)
        for place, text in enumerate(ballot.choices, 1):
            picked = imgui.radio_button(f"##vote {place}", ballot.chosen == place)
            imgui.same_line()
            widgets.wrapped(f"{place}. {text}")
            if picked or imgui.is_item_clicked():
                guest.vote(str(place))
        if not ballot.choices:
            _number(guest, ballot.unit)
    if ballot.problem:
        widgets.wrapped(ballot.problem, _WRONG)
    if ballot.given:
        lead, colour = {None: ("Your answer", None), True: ("You predicted it", _RIGHT), False: ("You said", _WRONG)}[
            ballot.right
        ]
        widgets.wrapped(f"{lead}: {ballot.given}", colour)
    for line in ballot.outcome:
        widgets.wrapped(line)
    histogram(ballot.bars)
