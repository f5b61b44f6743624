def test_f11_fills_the_screen_and_gives_it_back(launch):
    app = launch("--paused", "--size", "1000x600")
    app.keys("F11")
    assert app.until(lambda state: state["size"] != [1000, 600])["size"] == [1280, 720]
    app.keys("F11")
    assert app.until(lambda state: state["size"] != [1280, 720])["size"] == [1000, 600]
