"""The computer's own fonts for Chinese, Japanese and Korean, which are too large to ship."""

from contextlib import suppress
from functools import cache

from PIL import ImageFont

# File names on Windows, macOS and Linux. Those of Linux have all three scripts.
_ALL_THREE = ("NotoSansCJK-Regular.ttc", "NotoSansCJK-VF.ttc", "wqy-microhei.ttc", "wqy-zenhei.ttc")
_HAN_AND_KANA = ("msyh.ttc", "YuGothR.ttc", "Hiragino Sans GB.ttc", *_ALL_THREE, "DroidSansFallbackFull.ttf")
_HANGUL = ("malgun.ttf", "AppleSDGothicNeo.ttc", *_ALL_THREE, "NanumGothic.ttf")


def _first_installed(names: tuple[str, ...]) -> str | None:
    for name in names:
        with suppress(OSError):
            return str(ImageFont.truetype(name).path)  # Pillow looks through each system's font folders
    return None


@cache
def east_asian_fonts() -> list[str]:
    return list(dict.fromkeys(filter(None, map(_first_installed, (_HAN_AND_KANA, _HANGUL)))))
