import ast
import inspect

import physics
from app.features.debugger.source import listing
from physics.core import events
from physics.explain.entry import Entry
from physics.explain.trace import recording_of
from tests.physics.explain.examples import one_of_each_kind

# These two are recorded by a helper, which hands on its caller's line: that is where the axis or the force is found.
HELPERS = {events.AxisTested: "consider", events.Kicked: "exert"}


def marked_call(site):
    """The call that starts on the marked line, read from the text that the panel shows."""
    lines = list(listing(site))
    (marked,) = [number for number, line in enumerate(lines, 1) if line.role == "marked"]
    shown = ast.parse("\n".join(" " * line.indent + line.text for line in lines))
    return next(node for node in ast.walk(shown) if isinstance(node, ast.Call) and node.lineno == marked)


def kind_recorded_by(call, names):
    """Its second argument is the event, which a kind makes, or a function that returns one."""
    maker = names[call.args[1].func.id]
    return maker if maker in events.KINDS else inspect.signature(maker, eval_str=True).return_annotation


def test_the_marked_line_of_every_kind_of_event_is_the_call_that_recorded_it():
    for kind, (_, entry) in one_of_each_kind().items():
        if kind in events.OWN:
            assert next(line.text for line in listing(entry.site) if line.role == "marked").startswith("return ")
            continue
        call, names = marked_call(entry.site), vars(inspect.getmodule(entry.site.code))
        assert call.func.id == HELPERS.get(kind, "record"), kind
        if kind in HELPERS:
            assert f"record(w, {kind.__name__}(" in inspect.getsource(names[call.func.id])
        else:
            assert kind_recorded_by(call, names) is kind


def test_without_promotion_the_function_on_show_is_still_the_one_that_ran():
    """Aligned boxes have only three axes, so their test never comes to `choose`."""
    made = physics.load("two-boxes")
    made.set(promote=False)
    recording = recording_of(made.trace_step("base", "lid"))

    def shown_for(*kinds):
        listings = (listing(Entry(recording, index).site) for index in recording.find(*kinds))
        return {line.text.partition("(")[0] for lines in listings for line in lines if line.role == "heading"}

    assert "def choose" not in shown_for(*events.KINDS)
    assert (shown_for(events.AxisTested), shown_for(events.AxisChosen)) == ({"def separate_boxes"}, {"def separate"})
