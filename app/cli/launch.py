"""`impulselab open`: the first launch's progress bar, and the window's loop."""

import signal
import time
from argparse import Namespace
from pathlib import Path
from threading import Event

# imgui_bundle comes first, so that it and glfw load one GLFW library.
from imgui_bundle import imgui  # isort: skip
import glfw

from app.cli.failures import starting
from app.cli.parser import DEFAULT_SCENE
from app.features.editor.recovery import abandoned
from app.features.lessons.homework.handout import is_homework
from app.features.lessons.model import LessonFile, is_lesson_data
from app.model.errors import CommandError
from app.model.preferences import Preferences
from app.shell.window import Window
from physics.scene.files.reader import open_scene


def open_window(arguments: Namespace) -> None:
    file, document = open_scene(name := arguments.scene), None
    if is_homework(file.data) or is_lesson_data(file.data):
        file, document = open_scene(name := DEFAULT_SCENE), file.path
    scene = file.scene()
    lesson = arguments.lesson and LessonFile.open(arguments.lesson)
    if arguments.own_code and not Path(arguments.own_code).is_file():
        raise CommandError(
            f"{arguments.own_code}: there is no such file; `impulselab exercise` writes one to start from"
        )
    with starting():
        window = Window(arguments.size)
        window.show_progress("Starting Impulse Lab", "", 0.0)

        from app.model.lab import Lab  # these load the engine, which is worth showing a window first
        from app.shell.rest import Rest
        from app.shell.screen import Screen
        from physics import World
        from physics.runtime.warmup import Warmup, load_stages

        warmup = Warmup()
    try:
        while warmup.running and window.open:
            window.show_progress(
                "Compiling the physics engine", "This happens once. Later launches start at once.", warmup.progress
            )
            time.sleep(0.05)  # leave the processor to the compiler
    finally:
        warmup.cancel()
    if not window.open:
        return
    with file.located():
        lab = Lab(World(scene), name, file)
    lab.playback.playing = not arguments.paused
    preferences = Preferences.load()
    with starting():
        load_stages()
        screen = Screen(window.context, lab, window.fonts, preferences)
    features = screen.features
    if arguments.own_code:
        lab.coursework.open(Path(arguments.own_code))
    if lesson:
        features.course.begin(lesson)
    if document:
        screen.drop(document)
    glfw.set_drop_callback(window.handle, lambda _, paths: screen.drop(Path(paths[0])))
    window.show(lambda _, target: screen.frame(0.0, target))  # the scene's clock starts here, not during loading
    if arguments.address:
        features.classroom.join(arguments.address, arguments.code, arguments.name)
    saved, closing, rest = preferences.model_copy(), Event(), Rest(window, screen)
    features.caretaker.drafts = abandoned()
    interrupted = Event()  # raised in mid-frame, KeyboardInterrupt could be lost in a library's callback
    signal.signal(signal.SIGINT, lambda *_: interrupted.set())
    try:
        while not closing.is_set():
            if interrupted.is_set():
                raise KeyboardInterrupt
            rest.frame()
            window.hold_pointer(features.walking.looking)
            features.caretaker.look_after()
            if window.take_close_request():
                lab.guard.leave_scene(closing.set)
            if preferences != saved and not (imgui.get_io().want_text_input or imgui.is_any_mouse_down()):
                preferences.save()
                saved = preferences.model_copy()
        features.caretaker.close()
    finally:
        signal.signal(signal.SIGINT, signal.default_int_handler)
        features.dock.studies.stop()
        features.classroom.leave()
        features.exporter.finish_clip()
