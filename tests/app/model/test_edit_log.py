import physics
from app.model.lab import Lab
from physics.analysis.quantities import Probe
from physics.scene.edits import ApplyImpulse, SetBody, SetWorld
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


def test_undo_and_redo_restore_the_ghost_from_its_own_past():
    lab = Lab(physics.load("tower"), "")
    lab.workspace.compare({"gravity_scale": 0.2})

    def both_after(steps):
        for _ in range(steps):
            lab.playback.step()
        return bits(lab.run.world), bits(lab.run.ghost.view.world)

    before = both_after(30)
    lab.edits.apply(ApplyImpulse("ball", (0, 9, 0)))
    edited = both_after(10)
    assert before[0] != before[1] != edited[1] != edited[0]
    lab.edits.turn(back=True)
    assert both_after(0) == before and lab.run.ghost.view.world.settings.gravity_scale == 0.2
    lab.edits.turn(back=False)
    assert both_after(0) == edited
    later = both_after(5)
    lab.playback.seek(0)
    assert both_after(45) == later


def test_an_edit_in_the_past_drops_the_readings_of_the_old_future():
    lab, height = Lab(physics.load("vacuum"), ""), Probe("y", "light ball")
    for _ in range(20):
        lab.playback.step()
    old = lab.run.history.series(height)[1]
    lab.playback.seek(10)
    lab.edits.apply(SetBody("light ball", {"position": (0, 50, 0)}))
    assert lab.run.history.series(height)[1].tolist() == [*old[:10], 50]
