"""Short ways to write scenes. Sleep and rolling friction are off unless a test asks for them."""

ORIGIN = (0, 0, 0)
G = 9.81


def box(name, size, position=ORIGIN, **keys):
    return dict(name=name, shape="box", size=size, position=position, **keys)


def ball(name, radius, position=ORIGIN, **keys):
    return dict(name=name, shape="sphere", radius=radius, position=position, **keys)


FLOOR = box("floor", (200, 1, 200), (0, -0.5, 0), static=True)


def scene(*bodies, joints=(), **settings):
    smooth = [{"rolling_friction": 0} | body for body in bodies]
    return {"world": {"sleep": False} | settings, "bodies": smooth, "joints": list(joints)}
