"""A stage's small picture, drawn without Qt so that a server needs no graphics libraries."""

from io import BytesIO

from PIL import Image, ImageDraw, ImageOps

from recreo.maquinas.geometry import Point
from recreo.maquinas.serialization.model import (
    Area,
    Ball,
    Building,
    Checkpoint,
    Element,
    ExitArea,
    FixedPoint,
    GivenPiece,
    Material,
    Obstacle,
    Stage,
    Terrain,
    Zone,
)

SIZE = (400, 240)
_OVERSAMPLING = 3  # Pillow draws without antialiasing.
_SKY = ("#BFE3F5", "#F4F8EC")
_FILL_AND_EDGE: dict[object, tuple[str | None, str]] = {
    Ball: ("#E8622C", "#8A3512"),
    ExitArea: ("#58D68D90", "#14724A"),
    Checkpoint: (None, "#E0A400"),
    FixedPoint: ("#C8372D", "#5A1712"),
    Obstacle: ("#B98350", "#B98350"),
    GivenPiece: ("#575063", "#575063"),
    Material.GROUND: ("#A9744A", "#5C3B20"),
    Material.ICE: ("#A5DCF2", "#3C86B0"),
    Material.RUBBER: ("#B8407E", "#5A1739"),
    Building.ALLOWED: ("#FFFFFF70", "#1C5FB8"),
    Building.FORBIDDEN: ("#E0301E30", "#B3261E"),
}


def draw_thumbnail(stage: Stage, background: Image.Image | None) -> bytes:
    """Returns a JPEG of SIZE, with the whole stage in its middle."""
    width, height = (side * _OVERSAMPLING for side in SIZE)
    image = ImageOps.colorize(Image.linear_gradient("L"), *_SKY).resize((width, height))
    if background:
        cover = ImageOps.fit(background, image.size)
        image.paste(cover, mask=cover)
    box = stage.box
    scale = min(width / max(1, box.right - box.left), height / max(1, box.bottom - box.top))

    def placed(point: Point) -> Point:
        offset = point.minus(box.center)
        return Point(width / 2 + offset.x * scale, height / 2 + offset.y * scale)

    canvas = ImageDraw.Draw(image, "RGBA")
    for element in stage.elements:
        if not box.touches(element.shape.box):
            continue
        fill, edge = _FILL_AND_EDGE[_look_of(element)]
        if isinstance(element, Area):
            corners = list(map(placed, element.shape.points))
            canvas.polygon(corners, fill)
            canvas.line([*corners, corners[0]], edge, _OVERSAMPLING)
            continue
        start, end, radius = element.shape
        size = min(max(radius * scale, _OVERSAMPLING), width)
        if start != end:
            canvas.line([placed(start), placed(end)], fill, round(2 * size))
        for x, y in {placed(start), placed(end)}:
            canvas.ellipse((x - size, y - size, x + size, y + size), fill, edge, _OVERSAMPLING)
    buffer = BytesIO()
    image.reduce(_OVERSAMPLING).save(buffer, "JPEG", quality=88)
    return buffer.getvalue()


def _look_of(element: Element) -> object:
    if isinstance(element, Terrain):
        return element.material
    return element.building if isinstance(element, Zone) else type(element)
