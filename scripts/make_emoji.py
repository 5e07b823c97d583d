"""Draws the emoji of the built-in themes and the passwords as PNG files, from Noto's font.

Windows, pages and worksheets show these files, since a computer's own font may lack an emoji.
"""

from PIL import Image, ImageDraw, ImageFont

from recreo.exercises.web import FOLDER, emoji_file
from recreo.pupils.pictures import PICTURES
from recreo.questions.vocabulary import built_in_themes

FONT, FONT_SIZE, SIDE = "/usr/share/fonts/truetype/noto/NotoColorEmoji.ttf", 109, 136
# These stand for the review, the word of the day and a teacher's own theme.
OTHER_THEMES = {"🔁", "📅", "📝"}


def needed() -> set[str]:
    """Returns every emoji that Recreo ships an image of."""
    themes = built_in_themes()
    pictures = {question.picture for theme in themes for question in theme.questions}
    pictures |= {theme.picture for theme in themes} | {picture.emoji for picture in PICTURES}
    return {picture for picture in pictures if not picture.isascii()} | OTHER_THEMES


def main() -> None:
    # Only Raqm joins the parts of a flag or a profession.
    font = ImageFont.truetype(FONT, FONT_SIZE, layout_engine=ImageFont.Layout.RAQM)
    for old in (FOLDER / "emoji").glob("*.png"):
        old.unlink()
    for emoji in needed():
        if not 0 < font.getlength(emoji) <= SIDE:
            raise SystemExit(f"The font has no single picture for {emoji!a}.")
        image = Image.new("RGBA", (SIDE, SIDE))
        ImageDraw.Draw(image).text((0, 4), emoji, font=font, embedded_color=True)
        # Drawing on nothing darkens the soft edges, as premultiplying does, so this undoes it.
        straight = Image.frombytes("RGBa", image.size, image.tobytes()).convert("RGBA")
        straight.quantize(128).save(emoji_file(emoji), optimize=True)


if __name__ == "__main__":
    main()
