from app.features.lessons.model import shipped


def test_every_page_of_every_lesson_is_drawn(studio):
    lab, course, dock = studio.screen.lab, studio.screen.features.course, studio.screen.features.dock
    for source in shipped():
        course.open(source.name)
        course.session.choice = 1
        for pages in [0] + [1] * course.session.last_page:
            course.turn(pages)
            while lab.playback.playing:
                lab.playback.advance(0.25)
            studio.frame()
        assert not lab.messages.problem and course.outcome().holds
        assert (dock.graphs.plots[0].formula is not None) == bool(source.lesson.plot and source.lesson.plot.formula)
