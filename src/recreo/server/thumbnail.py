"""A stage's small picture, drawn without Qt so that a server needs no graphics libraries."""

from io import BytesIO

from PIL import Image, ImageDraw, ImageOps

from recreo.maquinas.geometry import Point
from recreo.maquinas.serialization.model import Ball, ExitArea, FixedPoint, Obstacle, Stage

SIZE = (400, 240)
_OVERSAMPLING = 3  # Pillow draws without antialiasing.
_SKY = ("#BFE3F5", "#F4F8EC")
_FILL_AND_EDGE = {
    Ball: ("#E8622C", "#8A3512"),
    ExitArea: ("#58D68D90", "#14724A"),
    FixedPoint: ("#C8372D", "#5A1712"),
    Obstacle: ("#B98350", "#B98350"),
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
        fill, edge = _FILL_AND_EDGE[type(element)]
        start, end, radius = element.shape
        size = min(max(radius * scale, _OVERSAMPLING), width)
        if start != end:
            canvas.line([placed(start), placed(end)], fill, round(2 * size))
        for x, y in {placed(start), placed(end)}:
            canvas.ellipse((x - size, y - size, x + size, y + size), fill, edge, _OVERSAMPLING)
    buffer = BytesIO()
    image.reduce(_OVERSAMPLING).save(buffer, "JPEG", quality=88)
    return buffer.getvalue()
