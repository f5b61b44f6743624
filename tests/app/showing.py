def show(studio, made):
    """Put a world on the studio's screen, paused, and return the lab."""
    lab = studio.screen.lab
    lab.workspace.begin(made, "")
    lab.playback.playing = False
    studio.frame()
    return lab
