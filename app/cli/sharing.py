"""`impulselab serve` and `impulselab join`, with no window."""

import signal
import sys
import time
from argparse import Namespace
from contextlib import closing, suppress
from pathlib import Path

import physics
from app.cli.commands import output, steps_in
from app.features.sharing.gate import new_code
from app.features.sharing.messages import Farewell
from app.features.sharing.server import Server
from app.model.errors import CommandError
from physics.core.tuning import STEP
from physics.scene.files.reader import open_scene
from physics.scene.files.writer import save_scene


def _say(text: str) -> None:
    print(text, file=sys.stderr, flush=True)


def serve(arguments: Namespace) -> None:
    file = open_scene(arguments.scene)
    scene = file.scene()
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with closing(Server(arguments.port, arguments.code or new_code(), arguments.network)) as server:
        from app.features.sharing.host import Host
        from app.model.lab import Lab  # the port is open already, so that guests can wait while the engine loads
        from physics.runtime.warmup import load_stages

        with file.located():
            lab = Lab(physics.World(scene), arguments.scene)
        load_stages()
        host = Host(lab.run, lab.playback, lab.edits, lab.workspace, server, editors=arguments.allow_edits)
        present: set[tuple[int, str]] = set()
        _say(f"Serving at {server.address} with the code {server.gate.code}")
        if arguments.seconds is not None:
            lab.playback.run_to(steps_in(arguments.seconds, lab.run.world.scene), lambda: None)
        start = then = time.perf_counter()
        with suppress(KeyboardInterrupt):
            while lab.playback.playing:
                time.sleep(max(STEP / 4 - (time.perf_counter() - then), 0))
                now = time.perf_counter()
                lab.playback.advance(now - then)
                lab.edits.journal.seal()
                host.update()
                was, present, then = present, {(each.number, each.name) for each in server.visitors}, now
                for _, name in sorted(was ^ present):
                    _say(f"{name} has {'joined' if (_, name) in present else 'left'}")
        _say(f"Served {lab.run.world.steps} steps in {time.perf_counter() - start:.2f} s")


def join(arguments: Namespace) -> int:
    if arguments.csv is None:
        if arguments.seconds is not None or arguments.save:
            raise CommandError("--seconds and --save go with --csv; give it a file, or - for standard output")
        from app.cli.launch import open_window
        from app.features.sharing.client import split_address

        split_address(arguments.address)
        open_window(arguments)
        return 0
    from app.features.sharing.client import Client
    from app.features.sharing.guest import Guest
    from app.model.csv_log import CsvLog
    from app.model.lab import Lab

    lab = Lab(physics.World({"bodies": [{"name": "first", "shape": "box"}]}), "")  # loads the engine before the call
    client = Client(arguments.address, arguments.code, arguments.name)
    guest = Guest(lab.run, lab.playback, lab.workspace, lab.selection, client)
    with closing(guest.client):
        while not (guest.client.was_connected or guest.client.ending):
            time.sleep(0.005)
        if not guest.client.was_connected:
            raise CommandError(guest.client.ending)
        with output(arguments.csv) as stream, suppress(KeyboardInterrupt):
            log, start, notice = CsvLog(stream), time.perf_counter(), ""
            guest.replica.on_frame, then = lambda: log.write(guest.replica.world), start
            while not guest.ending and (arguments.seconds is None or then - start < arguments.seconds):
                time.sleep(STEP / 2)
                now = time.perf_counter()
                guest.advance(now - then)
                stream.flush()
                if guest.notice not in ("", notice):
                    _say(guest.notice)
                notice, then = guest.notice, now
    if guest.ending:
        _say(guest.ending)
    if arguments.save:
        save_scene(guest.view.describe(), Path(arguments.save))
    return int(bool(guest.ending) and guest.client.farewell != Farewell.HOST_LEFT)
