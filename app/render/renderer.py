"""One frame of the scene: shadows, solid bodies, translucent ones, and the sketch."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cache, lru_cache
from typing import Any

import moderngl
import numpy as np
from pylinalg import mat_orthographic, vec_normalize

from app.render.camera import Camera, Shot, view_along
from app.render.models import Models, table_texture
from app.render.palette import BACKDROP, INK, NIGHT, WHITE, Colour, parse
from app.render.programs import load_program, set_uniforms
from app.render.sketch import Sketch
from physics.core.ndarrays import Floats
from physics.core.records.shapes import Form
from physics.runtime.members import Member
from physics.scene.model import Light

_SUN = vec_normalize((-0.42, 0.82, 0.4))
_SUN_VIEW = view_along(Shot().facing(_SUN).axes, 1.0)
_SOFTWARE = ("llvmpipe", "softpipe", "swiftshader", "software", "basic render", "gdi generic")
_MOST_LAMPS = 4
_CROWD = 25
_MOST_COMPARED = 2000  # bodies: with more, looking for a change would slow the camera
_SMOOTHED_SMALL = 0.7  # with a lower share of pixels, it costs less to smooth the edges before stretching them
OWN_COLOUR = (-1.0, 0.0, 0.0, 1.0)
Size = tuple[int, int]


@dataclass(frozen=True)
class Quality:
    fine: bool
    samples: int
    shadow_size: int
    segments: int

    def segments_for(self, members: Sequence[Member]) -> int:
        """Around a round shape. In a crowd of them, each is small on the screen."""
        rounds = sum(member.shape is not None and member.shape.form != Form.BOX for member in members)
        return self.segments if rounds < _CROWD else self.segments // 2


QUALITIES = {"high": Quality(True, 4, 2048, 48), "light": Quality(False, 0, 1024, 24)}


@dataclass
class Layer:
    """Every body between two poses. A tint is a colour and an opacity: OWN_COLOUR, or opacity 0 to hide it."""

    earlier: Floats
    later: Floats
    blend: float
    tints: Floats


@dataclass
class Picture:
    members: Sequence[Member]
    revision: object
    layers: list[Layer]
    sketch: Sketch = field(default_factory=Sketch)
    night: bool = False

    @property
    def sky(self) -> Colour:
        return NIGHT if self.night else BACKDROP

    @property
    def highlight(self) -> Colour:
        """For the outline of what is selected."""
        return WHITE if self.night else INK

    def looks_from(self, camera: Camera) -> tuple[object, ...]:
        """All that decides how its bodies look."""
        poses = (layer.earlier + (layer.later - layer.earlier) * layer.blend for layer in self.layers)
        rows = [*poses, *(layer.tints for layer in self.layers), *self.sketch.strokes[True]]
        view = camera.matrix(), camera.shot.target, np.array([camera.grid, camera.shot.height, self.night])
        return self.revision, *(np.asarray(each, np.float32).tobytes() for each in (*rows, *view))


def _copy_rows(target: np.ndarray, source: np.ndarray) -> None:
    """`target[:] = source`, moving each short row as one item, which is several times faster."""
    item = f"V{source.shape[1] * source.itemsize}"
    target.view(item)[:] = source.view(item)


class Renderer:
    def __init__(self, context: moderngl.Context) -> None:
        self.context = context
        context.gc_mode = "context_gc"
        self.is_software = any(word in context.info["GL_RENDERER"].lower() for word in _SOFTWARE)
        _ = context.error  # reading clears it: `info` asks for limits that plain OpenGL 3.3 doesn't have
        self.quality = "auto"
        self.pixel_share = 1.0  # of the width and the height that the light quality shades
        self.smoothed = True  # its edges are
        self.resting = False  # the world is paused or asleep, so it is worth looking whether the picture has changed
        self._looks: object = None
        self._still: moderngl.Framebuffer | None = None
        self._program = cache(lambda *names: load_program(context, *names))
        self._canvas = lru_cache(2)(self._make_canvas)  # the halves of a split view may differ by a pixel
        self._resolved = lru_cache(2)(lambda size: context.framebuffer(context.texture(size, 4)))
        self._made: dict[str, tuple[object, Any]] = {}
        self._strokes, self._fills = context.buffer(reserve=48, dynamic=True), context.buffer(reserve=28, dynamic=True)
        stroke_layout = (self._strokes, "3f 3f 4f 2f/i", "start", "end", "paint", "style")
        self._stroke_array = context.vertex_array(self._program("stroke.vert", "stroke.frag"), [stroke_layout])
        self._fill_array = context.vertex_array(
            self._program("fill.vert", "fill.frag"), [(self._fills, "3f 4f", "corner", "paint")]
        )
        self._stretchers = [
            context.vertex_array(self._program("stretch.vert", "stretch.frag", *way), []) for way in ((), ("SMOOTH",))
        ]

    def _kept(self, name: str, key: object, make: Any) -> Any:
        """A resource that is made again only when its key changes."""
        if name not in self._made or self._made[name][0] != key:
            self._made[name] = (key, make())
        return self._made[name][1]

    def draw(
        self, picture: Picture, camera: Camera, target: moderngl.Framebuffer, scale: float, ui_scale: float
    ) -> None:
        """Fill the camera's viewport of the target. `scale` is the target's pixels for each unit of the window."""
        context, quality = self.context, self._quality
        left, top, width, height = (round(side * scale) for side in camera.viewport)
        width, height = max(width, 1), max(height, 1)
        viewport = (left, target.viewport[3] - top - height, width, height)
        whole, size, pixel_scale = target.viewport, (width, height), scale * ui_scale
        if quality.samples:
            self._still = None
            canvas = self._draw_solids(picture, camera, size, pixel_scale)
            canvas.depth_mask = False
        else:  # lines over the bodies stay sharp
            source, smooth = self._light_solids(picture, camera, size, pixel_scale)
            self._stretch(source, canvas := target, viewport, smooth)
        context.enable_only(moderngl.BLEND)
        if picture.sketch.fills:
            count = self._stream(self._fills, picture.sketch.fills, camera, 1)
            set_uniforms(self._fill_array.program, view_projection=camera.matrix())
            self._fill_array.render(vertices=count)
        self._draw_strokes(picture.sketch.strokes[False], camera, size, pixel_scale)
        canvas.depth_mask = True
        if canvas is not target:
            self._stretch(self._resolve(canvas), target, viewport, smooth=False)
        target.viewport = whole
        context.gc()

    def _light_solids(
        self, picture: Picture, camera: Camera, size: Size, pixel_scale: float
    ) -> tuple[moderngl.Framebuffer, bool]:
        """The bodies, and whether their edges are still to be smoothed. At rest they are drawn twice at most."""
        compared = self.resting and len(picture.members) <= _MOST_COMPARED
        looks = (size, pixel_scale, self.pixel_share, *picture.looks_from(camera)) if compared else None
        repeated, self._looks = looks is not None and looks == self._looks, looks
        if repeated and self._still:
            return self._still, False
        canvas, self._still = self._draw_solids(picture, camera, size, pixel_scale), None
        if not repeated and not (self.smoothed and self.pixel_share < _SMOOTHED_SMALL):
            return canvas, self.smoothed
        self._stretch(canvas, smoothed := self._resolved(canvas.size), (0, 0, *canvas.size), smooth=True)
        self._still = smoothed if repeated else None
        return smoothed, False

    def _draw_solids(self, picture: Picture, camera: Camera, size: Size, pixel_scale: float) -> moderngl.Framebuffer:
        """The bodies with their shadows, and the lines that they can hide. Returns the canvas."""
        context, quality = self.context, self._quality
        models = self._kept(
            "models",
            (picture.revision, quality),
            lambda: Models(context, picture.members, quality.segments_for(picture.members)),
        )
        lamps = self._kept(
            "lamps",
            picture.revision,
            lambda: [n for n, m in enumerate(picture.members) if isinstance(m.spec, Light)][:_MOST_LAMPS],
        )
        models.looks.use(1)
        self._upload(picture.layers[0], camera)
        sun = self._cast_shadows(models, picture.layers[0], camera, quality)

        canvas = self._canvas_for(size)
        canvas.use()
        canvas.clear(*picture.sky, 1.0)
        shading = ["body.frag"] if quality.fine else ["light.frag", "LIGHT"]
        program = self._program("body.vert", *shading, *[f"LAMPS {len(lamps)}"] * bool(lamps))
        set_uniforms(
            program,
            view_projection=camera.matrix(),
            eye=camera.eye - camera.shot.target,
            sky=picture.sky,
            sun=_SUN,
            **sun,
        )
        set_uniforms(
            program,
            haze_distance=1e30 if picture.night else 45 * camera.shot.height,
            grid=camera.grid,
            shadows=2,
            **self._lamps(picture, lamps, camera),
        )
        self._draw_bodies(models, program, picture.layers[0], see_through=False)

        context.enable(moderngl.BLEND)
        canvas.depth_mask = False
        self._draw_strokes(picture.sketch.strokes[True], camera, size, pixel_scale)
        for number, layer in enumerate(picture.layers):
            if ((layer.tints[:, 3] > 0) & (layer.tints[:, 3] < 1)).any():
                if number:
                    self._upload(layer, camera)
                self._draw_bodies(models, program, layer, see_through=True)
        canvas.depth_mask = True
        return canvas

    @property
    def _quality(self) -> Quality:
        return QUALITIES.get(self.quality, QUALITIES["light" if self.is_software else "high"])

    def _canvas_for(self, whole: Size) -> moderngl.Framebuffer:
        """Where the bodies are drawn: multisampled, or else perhaps smaller."""
        samples = min(self._quality.samples, self.context.max_samples)
        share = 1 if samples else self.pixel_share
        size = max(round(whole[0] * share), 1), max(round(whole[1] * share), 1)
        return self._canvas(size, samples)

    def _stretch(self, source: Any, target: moderngl.Framebuffer, viewport: Any, smooth: bool) -> None:
        target.use()
        target.viewport = viewport
        self.context.enable_only(moderngl.NOTHING)
        picture = source.color_attachments[0]
        picture.repeat_x = picture.repeat_y = False
        picture.filter = (moderngl.LINEAR if smooth or source.size != viewport[2:] else moderngl.NEAREST,) * 2
        picture.use(0)
        self._stretchers[smooth].render(vertices=3)

    def _make_canvas(self, size: Size, samples: int) -> moderngl.Framebuffer:
        context = self.context
        colours = context.renderbuffer(size, samples=samples) if samples else context.texture(size, 4)
        return context.framebuffer(colours, context.depth_renderbuffer(size, samples=samples))

    def _resolve(self, canvas: moderngl.Framebuffer) -> moderngl.Framebuffer:
        """A multisampled canvas's colours, in a texture.

        It can't be copied straight to the window: moderngl copies depth too wherever both sides have it, and OpenGL
        refuses a copy between formats that differ, as the window's may.
        """
        self.context.copy_framebuffer(resolved := self._resolved(canvas.size), canvas)
        return resolved

    def _shadow_map(self, size: Size) -> moderngl.Framebuffer:
        """OpenGL 3.3 takes depth alone only with the read buffer set to none, and moderngl has no way to set it.

        So there is a colour buffer, of the smallest kind, which is never written.
        """
        shadows = self.context.framebuffer(self.context.renderbuffer(size, 1), self.context.depth_texture(size))
        shadows.color_mask = (False, False, False, False)
        return shadows

    def _upload(self, layer: Layer, camera: Camera) -> None:
        count = len(layer.later)
        texture, table = self._kept("poses", count, lambda: table_texture(self.context, 5 * count))
        rows, target = table[: 5 * count].reshape(-1, 20), camera.shot.target
        origin = self._kept("origin", (count, *target), lambda: np.tile(np.append(target, np.zeros(4)), count))
        for at, poses in ((0, layer.earlier), (8, layer.later)):
            _copy_rows(rows[:, at : at + 7], (poses.ravel() - origin).astype(np.float32).reshape(-1, 7))
        _copy_rows(rows[:, 16:], layer.tints.astype(np.float32, copy=False))
        texture.write(table)
        texture.use(0)

    def _cast_shadows(self, models: Models, layer: Layer, camera: Camera, quality: Quality) -> dict[str, Any]:
        """Draw the depth of what the sun sees around the camera's target. Returns the uniforms that read it."""
        context, size = self.context, (quality.shadow_size,) * 2
        shadows = self._kept("shadows", quality, lambda: self._shadow_map(size))
        reach = 2.8 * camera.shot.height
        matrix = mat_orthographic(-reach, reach, reach, -reach, -6 * reach, 6 * reach) @ _SUN_VIEW
        shadows.use()
        shadows.clear()
        program = self._program("body.vert", "depth.frag", "SHADOW")
        set_uniforms(program, view_projection=matrix)
        context.enable_only(moderngl.DEPTH_TEST)
        self._draw_bodies(models, program, layer, see_through=False)
        shadows.depth_attachment.use(2)
        return {"sun_projection": matrix, "shadow_texel": 5 * reach / quality.shadow_size}

    @staticmethod
    def _lamps(picture: Picture, numbers: list[int], camera: Camera) -> dict[str, Any]:
        places, colours, layer = np.zeros((len(numbers), 3)), np.zeros((len(numbers), 3)), picture.layers[0]
        lit = [number for number in numbers if layer.tints[number, 3] > 0]
        for i, number in enumerate(lit):
            lamp: Any = picture.members[number].spec
            places[i], colours[i] = (
                layer.later[number, :3] - camera.shot.target,
                np.multiply(parse(lamp.color), lamp.intensity),
            )
        return {"lamp_places": places, "lamp_colours": colours}

    @staticmethod
    def _draw_bodies(models: Models, program: moderngl.Program, layer: Layer, see_through: bool) -> None:
        set_uniforms(program, poses=0, looks=1, blend=layer.blend, see_through=see_through)
        models.draw(program)

    @staticmethod
    def _stream(buffer: moderngl.Buffer, parts: list[Floats], camera: Camera, points: int) -> int:
        """Upload rows that start with some points. Returns the number of rows."""
        rows = np.concatenate(parts)
        rows[:, : 3 * points] -= np.tile(camera.shot.target, points)
        buffer.orphan(max(4 * rows.size, 4))
        buffer.write(rows.astype(np.float32))
        return len(rows)

    def _draw_strokes(self, parts: list[Floats], camera: Camera, size: Size, pixel_scale: float) -> None:
        if parts:
            count = self._stream(self._strokes, parts, camera, 2)
            self.context.disable(moderngl.CULL_FACE)
            set_uniforms(
                self._stroke_array.program, view_projection=camera.matrix(), viewport=size, pixel_scale=pixel_scale
            )
            self._stroke_array.render(moderngl.TRIANGLE_STRIP, vertices=4, instances=count)
