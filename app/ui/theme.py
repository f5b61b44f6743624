"""The overlay's fonts, colours and spacing."""

import colorsys
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from importlib import resources

from imgui_bundle import imgui, implot

from app.render.palette import Colour, parse
from app.ui.system_fonts import east_asian_fonts

_SIZE = 16.0
_PRESENTING = 1.35
PANEL = parse("#1d242e")
_COLOURS = {  # for the dark theme and the light one
    "window_bg": ("#1d242e", "#f4f6f9"),
    "popup_bg title_bg title_bg_active": ("#242d39", "#ffffff"),
    "text": ("#eef2f7", "#141b24"),
    "text_disabled": ("#9aa7b8", "#4d5a6b"),
    "frame_bg button separator border table_header_bg": ("#323e4e", "#d9e0e9"),
    "header scrollbar_grab": ("#2a3442", "#e3e8ef"),
    "frame_bg_hovered button_hovered header_hovered": ("#41526a", "#c3d0e0"),
    "frame_bg_active button_active header_active": ("#0072b2", "#8fcbf0"),
    "check_mark nav_cursor": ("#56b4e9", "#005a8e"),
    "slider_grab slider_grab_active plot_histogram": ("#1f77ad", "#7dbbe3"),
}


def legible(colour: Colour) -> Colour:
    """Colours for text are chosen for the dark theme; the light one gets the same hue, darker."""
    if imgui.get_style_color_vec4(imgui.Col_.window_bg).x < 0.5:
        return colour
    hue, saturation, _ = colorsys.rgb_to_hsv(*colour)
    return colorsys.hsv_to_rgb(hue, min(2 * saturation, 1), 0.5 if saturation > 0.05 else 0.1)


class Fonts:
    """Makes the imgui context. `scale` is the display's, for HiDPI."""

    def __init__(self, scale: float) -> None:
        imgui.create_context()
        implot.create_context()
        imgui.get_io().set_ini_filename("")
        imgui.get_io().config_drag_click_to_input_text = True
        self._body = self._load("Roboto/Roboto-Regular.ttf")
        self._bold = self._load("Roboto/Roboto-Bold.ttf")
        self._code = self._load("Inconsolata-Medium.ttf")
        self.scale, self._look, self._shrunk = 0.0, ("dark", 1.0), 1.0
        self.rescale(scale)

    def rescale(self, scale: float) -> None:
        """Call between frames. It starts from a new style, since imgui rounds each size that it scales."""
        if scale == self.scale:
            return
        imgui.get_current_context().style = imgui.Style()
        self.scale, style = scale, imgui.get_style()
        style.frame_rounding = style.grab_rounding = style.popup_rounding = 4
        style.window_border_size, style.scrollbar_size = 0, 10
        style.scale_all_sizes(scale)
        style.font_size_base, style.font_scale_dpi = _SIZE, scale
        self._paint(*self._look)

    def dress(self, theme: str, presenting: bool) -> None:
        """A presenter's text grows with the window."""
        width, height = imgui.get_io().display_size
        size = round(_PRESENTING * max(min(width / 1280, height / 720) / self.scale, 1), 2) if presenting else 1.0
        if self._look != (theme, size):
            self._paint(theme, size)

    def _paint(self, theme: str, size: float) -> None:
        self._look, style = (theme, size), imgui.get_style()
        (imgui.style_colors_light if theme == "light" else imgui.style_colors_dark)()
        for names, colours in _COLOURS.items():
            for name in names.split():
                style.set_color_(imgui.Col_[name], imgui.ImVec4(*parse(colours[theme == "light"]), 1))
        style.set_color_(imgui.Col_.modal_window_dim_bg, imgui.ImVec4(0, 0, 0, 0.4))
        style.font_scale_main, roomy = size, self.scale * max(size / _PRESENTING, 1)
        style.window_padding, style.frame_padding, style.item_spacing = (
            imgui.ImVec2(int(x * roomy), int(y * roomy)) for x, y in ((12, 10), (8, 4), (7, 5))
        )

    @property
    def line_scale(self) -> float:
        """For lines drawn in the scene."""
        return self.scale * imgui.get_style().font_scale_main

    @staticmethod
    def _load(name: str) -> imgui.ImFont:
        """One of imgui-bundle's fonts, with mathematical signs, icons and East Asian scripts merged in."""
        folder, atlas, merged = (
            resources.files("imgui_bundle") / "assets" / "fonts",
            imgui.get_io().fonts,
            imgui.ImFontConfig(),
        )
        merged.merge_mode = True
        font = atlas.add_font_from_file_ttf(str(folder / name), _SIZE)
        atlas.add_font_from_file_ttf(str(folder / "latex/latinmodern-math.otf"), _SIZE, merged)
        atlas.add_font_from_file_ttf(str(folder / "Font_Awesome_6_Free-Solid-900.otf"), 0.8 * _SIZE, merged)
        for path in east_asian_fonts():
            atlas.add_font_from_file_ttf(path, _SIZE, merged)
        return font

    @contextmanager
    def _using(self, font: imgui.ImFont, factor: float) -> Iterator[None]:
        imgui.push_font(font, _SIZE * factor * self._shrunk)
        yield
        imgui.pop_font()

    @contextmanager
    def within(self, room: float, ems: float) -> Iterator[None]:
        """All text is made smaller, if that is what it takes for so many ems to fit."""
        self._shrunk = min(max(room / (ems * imgui.get_font_size()), 0.4), 1.0)
        with self._using(self._body, 1.0):
            yield
        self._shrunk = 1.0

    def heading(self) -> AbstractContextManager[None]:
        return self._using(self._bold, 1.25)

    def large(self, factor: float = 1.3) -> AbstractContextManager[None]:
        return self._using(self._body, factor)

    def code(self, factor: float = 1.0) -> AbstractContextManager[None]:
        return self._using(self._code, 0.9 * factor)
