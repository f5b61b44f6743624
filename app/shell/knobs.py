"""The sliders that are on show: the lesson's, or else the scene's."""

from collections.abc import Callable, Mapping, Sequence

from app.features.lessons.course import Course
from app.model.lab import Lab
from physics.scene.model import Scene
from physics.scene.sliders import Slider


class SceneKnobs:
    def __init__(self, lab: Lab, course: Course) -> None:
        self._lab, self._course = lab, course

    @property
    def sliders(self) -> Sequence[Slider]:
        if session := self._course.session:
            return () if session.here.kind == "question" else session.lesson.sliders
        return () if self._lab.run.remote else self._lab.workspace.scene.sliders

    @property
    def shown(self) -> dict[str, str]:
        """Each one's value, with its unit."""
        return self.spelt(self._course.session.values if self._course.session else self._lab.run.world.sliders)

    def spelt(self, values: Mapping[str, float]) -> dict[str, str]:
        listed = self._course.session.lesson.sliders if self._course.session else self.sliders
        units = {each.name: " " * (each.unit not in "°") + each.unit for each in listed}
        return {name: f"{value:g}{units.get(name, '')}" for name, value in values.items()}

    def maker(self) -> Callable[[dict[str, float]], Scene]:
        if session := self._course.session:
            source, setup = session.source, session.setup
            return lambda moved: source.scene(setup.moved(moved))
        return self._lab.workspace.maker()

    def move(self, name: str, value: float) -> None:
        if self._course.session:
            self._course.set_value(name, value)
        else:
            self._lab.guard.end_run(lambda: self._lab.workspace.slide({name: value}))
