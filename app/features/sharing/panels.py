"""The Share dialog, the class in the sidebar, and the caption of the host's debugger event."""

from imgui_bundle import icons_fontawesome_6 as icons
from imgui_bundle import imgui

from app.features.sharing import DEFAULT_PORT
from app.features.sharing.classroom import Classroom
from app.features.sharing.gate import new_code
from app.features.sharing.guest import Guest
from app.features.sharing.host import Host
from app.features.sharing.messages import Slide
from app.features.sharing.voting import ballot_panel, invitation
from app.model.guard import Guard
from app.model.preferences import Preferences
from app.render import palette
from app.ui import widgets
from app.ui.modal import modal
from app.ui.theme import Fonts


class ShareDialog:
    def __init__(self, classroom: Classroom, guard: Guard, preferences: Preferences) -> None:
        self.classroom, self._guard, self._preferences = classroom, guard, preferences
        self.showing = False
        self._port, self._network, self._address, self._code = DEFAULT_PORT, False, "", ""

    def ask(self) -> None:
        self.showing = True

    def _content(self) -> None:
        classroom, preferences = self.classroom, self._preferences
        imgui.push_item_width(16 * imgui.get_font_size())
        preferences.name = imgui.input_text_with_hint("Your name", "as others will see it", preferences.name)[1][:40]
        imgui.separator_text("Host this world")
        self._network = widgets.checkbox(
            "Open to the local network", self._network, "Without it, only this computer can join"
        )
        if self._network:
            imgui.text_disabled("Traffic is not encrypted: use a network that you trust.")
        self._port = min(max(imgui.input_int("Port", self._port, 0)[1], 0), 65535)
        if widgets.button("Host", on=True, width=6):
            self.showing = False
            classroom.start_hosting(self._port, self._network)
        imgui.separator_text("Or join a host")
        self._address = imgui.input_text_with_hint("Address", f"192.168.1.20:{DEFAULT_PORT}", self._address)[1]
        self._code = imgui.input_text_with_hint("Code", "from the host's window", self._code)[1]
        if widgets.button("Join", on=True, width=6):
            self.showing = False
            self._guard.leave_scene(lambda: classroom.join(self._address, self._code, preferences.name))
        imgui.pop_item_width()
        imgui.separator()

    def draw(self, fonts: Fonts) -> None:
        free = self.classroom.host is None and self.classroom.guest is None
        self.showing = modal("Share a world", self.showing and free, self._content) and self.showing
        host, inviting = self.classroom.host, self.classroom.inviting
        wanted = inviting and host is not None and host.phones is not None
        self.classroom.inviting = modal(
            "Answer on your phone", wanted, lambda: invitation(host, fonts) if host else None
        )


def _host(classroom: Classroom, host: Host, fonts: Fonts) -> None:
    with fonts.heading():
        widgets.wrapped(host.server.address)
        widgets.wrapped(f"Code {host.server.gate.code}", palette.YELLOW)
    if widgets.button("New code", "Those who are here stay. The old code lets nobody in"):
        host.server.gate.code = new_code()
    imgui.same_line()
    if widgets.button("Stop hosting"):
        return classroom.leave()
    tip = "Serve a small page on which any browser can answer a lesson's questions, and do nothing else"
    if widgets.checkbox("Phones", host.phones is not None, tip) != (host.phones is not None):
        classroom.let_phones_answer(host.phones is None)
    if host.phones:
        widgets.beside("QR code", 1)
        classroom.inviting |= widgets.button("QR code")
    if classroom.has_answers:
        widgets.beside("Save answers", 1)
        if widgets.button("Save answers", "As CSV, in the folder that Measure exports to"):
            classroom.save_answers(again=True)
    visitors, phones = host.server.visitors, host.phones.present if host.phones else []
    if imgui.tree_node(f"Guests: {len(visitors) + len(phones)}###guests"):
        for i, phone in enumerate(phones):
            if widgets.button(f"{icons.ICON_FA_XMARK}##phone {i}", "Remove this phone") and host.phones:
                host.phones.remove(phone)
            imgui.same_line()
            widgets.wrapped(phone.voter.name, palette.SKY_BLUE)
        for visitor in visitors:
            imgui.push_id(visitor.number)
            if widgets.button(f"{icons.ICON_FA_XMARK}##remove", "Remove this guest"):
                host.server.remove(visitor)
            imgui.same_line()
            if widgets.checkbox("edits", visitor.may_edit, "Let this guest change the world") != visitor.may_edit:
                host.allow(visitor, not visitor.may_edit)
            imgui.same_line()
            widgets.wrapped(visitor.name, palette.SKY_BLUE)
            imgui.pop_id()
        imgui.tree_pop()


def _guest(classroom: Classroom, guest: Guest, guard: Guard) -> None:
    if not guest.replica.ready:
        widgets.wrapped(f"Calling {guest.client.address}…")
    elif classroom.following:
        widgets.wrapped(f"With {guest.client.address}: {'you may edit' if guest.rights.may_edit else 'watching'}")
        tip = "Dragging in the scene lets go of it"
        classroom.follows_camera = widgets.checkbox("Follow the host's camera", classroom.follows_camera, tip)
        if widgets.button("Take a copy", "Experiment by yourself, and rejoin later"):
            guest.take_copy()
        imgui.same_line()
    else:
        widgets.wrapped("You are on a copy of your own.")
        if widgets.button("Rejoin", on=True):
            guard.leave_scene(guest.rejoin)
        imgui.same_line()
    if widgets.button("Leave the class"):
        return classroom.leave()
    asking = guest.ballot is not None and (guest.ballot.open or bool(guest.ballot.outcome))
    for i, line in enumerate(guest.page.lines if classroom.following and not asking else ()):
        widgets.wrapped(line, None if i else palette.SKY_BLUE)
    ballot_panel(guest)


def class_panel(classroom: Classroom, guard: Guard, fonts: Fonts) -> None:
    if classroom.host or classroom.guest:
        imgui.separator_text("Class")
        if classroom.host:
            _host(classroom, classroom.host, fonts)
        elif classroom.guest:
            _guest(classroom, classroom.guest, guard)
        imgui.separator()


def slide_caption(slide: Slide, fonts: Fonts) -> None:
    widgets.coloured(slide.stage, palette.YELLOW)
    with fonts.large(1.15):
        widgets.wrapped(slide.text)
    widgets.note(slide.formula)
