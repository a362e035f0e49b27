"""The reference shots A to H. `python -m tests.pool.physics.lettered` draws them for the docs."""

from typing import NamedTuple

from PIL import Image, ImageDraw, ImageFont

from game.pool.rules import geometry
from game.pool.rules.physics.trace import trace
from tests.pool.physics.shots import table_with, toward


class Lettered(NamedTuple):
    title: str
    start: tuple[float, float]
    aim: tuple[float, float]
    power: float
    pocket: int | None
    rails: tuple[int, ...]

    def play(self):
        return trace(table_with(self.start), toward(self.start, self.aim, self.power), 28)


SHOTS = {
    "A": Lettered("Into a corner", (300, 300), (53, 53), 0.4, 0, ()),
    "B": Lettered("Bank into the middle", (290, 330), (342, 533), 0.45, 2, (2,)),
    "C": Lettered("Along the rail, past the middle", (250, 67), (900, 67), 0.25, None, ()),
    "D": Lettered("Along the rail, back past the middle", (800, 533), (100, 533), 0.28, None, ()),
    "E": Lettered("Past the hole", (200, 120), (600, 67), 0.3, None, (0,)),
    "F": Lettered("Into the middle", (400, 300), (500, 560), 0.3, 5, ()),
    "G": Lettered("Along the rail into a corner", (300, 533), (900, 533), 0.5, 4, ()),
    "H": Lettered("Off the jaw into a corner", (600, 250), (947, 78), 0.6, 1, ()),
}


def panel(letter, shot):
    image = Image.new("RGB", (geometry.WIDTH, geometry.HEIGHT + 50), "white")
    pen, table = ImageDraw.Draw(image), geometry.table(28)
    pen.rounded_rectangle((2, 0, 997, 600), 24, "#5b3a22")
    pen.polygon([point for cushion in table.cushions for point in cushion.outline], "#1f7a4d")
    for pocket in table.pockets:
        pen.circle(pocket.hole, pocket.radius, "#111")
    for cushion in table.cushions:
        pen.line(cushion.outline, "#9fdcb9", 2)
    path = [waypoint.at for waypoint in shot.play()[1][0]]
    pen.line(path, "#ffd75e", 4)
    pen.circle(path[0], 14, "white")
    pen.circle(path[-1], 14, outline="#ffd75e", width=4)
    pen.text((20, 610), f"{letter}   {shot.title}", "black", ImageFont.load_default(40))
    return image.reduce(2)


if __name__ == "__main__":
    sheet = Image.new("RGB", (1000, 4 * 335))
    for index, (letter, shot) in enumerate(SHOTS.items()):
        sheet.paste(panel(letter, shot), (index % 2 * 500, index // 2 * 335))
    sheet.quantize(64).save("docs/img/shots.png", optimize=True)
