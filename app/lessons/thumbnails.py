"""`python -m app.lessons.thumbnails` draws the built-in lessons' thumbnails again."""

from PIL import Image

from app.lab import Lab
from app.lessons.model import shipped
from app.still import Studio
from physics import World

if __name__ == "__main__":
    lab = Lab(World(), "")
    studio = Studio(lab, (640, 360), overlay=False)
    for source in shipped():
        studio.screen.open_lesson(source.name)
        studio.frame()
        for _ in range(min(source.frame(source.lesson.seconds, source.defaults) // 2, 50)):
            lab.step()
        studio.screen.switches.labels = False
        studio.photograph().resize((256, 144), Image.Resampling.LANCZOS).save(
            source.file.path.with_suffix(".jpg"), quality=85
        )
