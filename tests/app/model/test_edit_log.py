import physics
from app.model.lab import Lab
from physics.scene.edits import ApplyImpulse, SetWorld
from tests.scenery import bits


def test_a_ghost_shares_edits_but_keeps_its_own_settings():
    running = Lab(physics.load("tower"), "")
    running.workspace.compare({"sweep_axis": "z"})
    running.edits.apply(SetWorld({"air": True, "sweep_axis": "y"}))
    for _ in range(50):
        running.playback.step()
    running.playback.seek(25)
    running.edits.apply(ApplyImpulse("ball", (0, 9, 0)))
    running.playback.step()
    ghost = running.run.ghost.view.world
    assert bits(ghost) == bits(running.run.world) and (ghost.settings.air, ghost.settings.sweep_axis) == (True, "z")
