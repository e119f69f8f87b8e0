"""An image prepared for being pasted many times."""

from typing import Final, NamedTuple

from PIL import Image

_SHORTEST_BAND: Final = 32  # rows; fewer are quicker to blend than to paste separately


class _Band(NamedTuple):
    box: tuple[int, int, int, int]
    pixels: object  # Pillow's core image
    blend: bool


class Stamp:
    """Crops away an image's transparent border, and blends only the rows that need it.

    The image's mode must be "RGBa": Pillow blends premultiplied colours three times as fast.
    """

    def __init__(self, image: Image.Image) -> None:
        self.width, self.height = image.size
        self._bands: list[_Band] = []
        if not (shown := image.getchannel(3).getbbox()):
            return
        left, top, right, bottom = shown
        first, last = (top + row for row in _opaque_rows(image.crop(shown)))
        for start, end, blend in ((top, first, True), (first, last, False), (last, bottom, True)):
            if start < end:
                box = (left, start, right, end)
                self._bands.append(_Band(box, image.crop(box).im, blend))

    @property
    def nbytes(self) -> int:
        return sum(4 * (x1 - x0) * (y1 - y0) for (x0, y0, x1, y1), _, _ in self._bands)

    def press(self, image: Image.Image, x: int, y: int) -> None:
        # Image.paste's own checks take longer than pasting a letter, so call what it wraps.
        paste = image.im.paste
        for (left, top, right, bottom), pixels, blend in self._bands:
            box = (x + left, y + top, x + right, y + bottom)
            if blend:
                paste(pixels, box, pixels)
            else:
                paste(pixels, box)

    @classmethod
    def tinted(cls, mask: Image.Image, fill: str) -> "Stamp":
        image = Image.new("RGBA", mask.size, fill)
        image.putalpha(mask)
        return cls(image.convert("RGBa"))


def _opaque_rows(image: Image.Image) -> tuple[int, int]:
    """Where the longest run of wholly opaque rows starts and ends, or (0, 0) if it is short."""
    _, see_through = image.getchannel(3).point([1] * 255 + [0]).getprojection()
    run = max(bytes(see_through).split(b"\1"), key=len)
    start = bytes(see_through).index(run)
    return (start, start + len(run)) if len(run) >= _SHORTEST_BAND else (0, 0)
