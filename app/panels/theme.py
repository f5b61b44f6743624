"""The overlay's fonts, colours and spacing."""

from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from importlib import resources

from imgui_bundle import imgui, implot

from app.palette import parse

_SIZE = 16.0
PANEL = parse("#1d242e")
_COLOURS = {
    "#1d242e": "window_bg",
    "#242d39": "popup_bg title_bg title_bg_active",
    "#eef2f7": "text",
    "#9aa7b8": "text_disabled",
    "#323e4e": "frame_bg button separator border",
    "#2a3442": "header scrollbar_grab",
    "#41526a": "frame_bg_hovered button_hovered header_hovered",
    "#0072b2": "frame_bg_active button_active header_active",
    "#56b4e9": "check_mark",
    "#1f77ad": "slider_grab slider_grab_active plot_histogram",
}


class Fonts:
    """Makes the imgui context. `scale` is the display's, for HiDPI."""

    def __init__(self, scale: float) -> None:
        imgui.create_context()
        implot.create_context()
        imgui.get_io().set_ini_filename("")
        self._body = self._load("Roboto/Roboto-Regular.ttf")
        self._bold = self._load("Roboto/Roboto-Bold.ttf")
        self._code = self._load("Inconsolata-Medium.ttf")
        self.scale, style = scale, imgui.get_style()
        style.window_padding, style.frame_padding, style.item_spacing = (
            imgui.ImVec2(12, 10),
            imgui.ImVec2(8, 4),
            imgui.ImVec2(7, 5),
        )
        style.frame_rounding = style.grab_rounding = style.popup_rounding = 4
        style.window_border_size, style.scrollbar_size = 0, 10
        for text, names in _COLOURS.items():
            for name in names.split():
                style.set_color_(imgui.Col_[name], imgui.ImVec4(*parse(text), 1))
        style.set_color_(imgui.Col_.modal_window_dim_bg, imgui.ImVec4(0, 0, 0, 0.4))
        style.scale_all_sizes(scale)
        style.font_size_base, style.font_scale_dpi = _SIZE, scale

    @staticmethod
    def _load(name: str) -> imgui.ImFont:
        """One of imgui-bundle's fonts, with icons and mathematical signs merged in."""
        folder, atlas, merged = (
            resources.files("imgui_bundle") / "assets" / "fonts",
            imgui.get_io().fonts,
            imgui.ImFontConfig(),
        )
        merged.merge_mode = True
        font = atlas.add_font_from_file_ttf(str(folder / name), _SIZE)
        atlas.add_font_from_file_ttf(str(folder / "latex/latinmodern-math.otf"), _SIZE, merged)
        atlas.add_font_from_file_ttf(str(folder / "Font_Awesome_6_Free-Solid-900.otf"), 0.8 * _SIZE, merged)
        return font

    @staticmethod
    @contextmanager
    def _using(font: imgui.ImFont, factor: float) -> Iterator[None]:
        imgui.push_font(font, _SIZE * factor)
        yield
        imgui.pop_font()

    def heading(self) -> AbstractContextManager[None]:
        return self._using(self._bold, 1.25)

    def large(self, factor: float = 1.3) -> AbstractContextManager[None]:
        return self._using(self._body, factor)

    def code(self) -> AbstractContextManager[None]:
        return self._using(self._code, 0.85)
