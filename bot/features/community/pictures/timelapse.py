"""The plant's life as a GIF. It takes seconds, so it is work for `Workers.film`."""

from collections.abc import Sequence
from io import BytesIO
from typing import Final

from PIL import Image

from bot.features.community.pictures.scene import Scene, sprite
from bot.features.community.pictures.window import Window
from bot.kit.pictures import lettering, palette
from bot.runtime.language import tr
from engine.community.plant import Changes, Plant, apply, seedling

WIDTH: Final = 480
MOST_FRAMES: Final = 24

_COLOURS: Final = 192
_FRAME_MS: Final = 250
_LAST_FRAME_MS: Final = 3000


def stages(growth: Sequence[tuple[int, Changes]], most: int) -> list[tuple[int, Plant]]:
    """The seedling, the plant of today, and evenly spaced steps between, each with its day."""
    chosen = {round(len(growth) * step / (most - 1)) for step in range(most)}
    plant = seedling()
    kept = [(1, dict(plant))]
    for count, (day, changes) in enumerate(growth, 1):
        apply(plant, changes)
        if count in chosen:
            kept.append((day, dict(plant)))
    return kept


def draw_timelapse(growth: Sequence[tuple[int, Changes]]) -> bytes:
    """Draw the GIF. `growth` lists every change since the sowing, each with its day, from 1."""
    steps = stages(growth, MOST_FRAMES)
    scene = Scene(Window.whole({cell for _, plant in steps for cell in plant}), WIDTH)
    frames = []
    for day, plant in steps:
        frames.append(frame := scene.draw(plant))
        date = lettering.stencil(tr("Day {day}", day=day), lettering.SMALL)
        frame.paste(palette.FOREST, (14, frame.height - date.height), date)

    # With one palette and no dithering, the GIF stores only the pixels that each frame changes.
    sampled, height = (frames[0], frames[len(frames) // 2], frames[-1]), frames[0].height
    sample = Image.new("RGB", (WIDTH, len(sampled) * height))
    for row, frame in enumerate(sampled):
        sample.paste(frame, (0, row * height))
    # Add large swatches of these, so that the palette has their colours even when they are rare.
    for column, name in enumerate(("fruit", "bug", "bud", "flower")):
        swatch = sprite(name, WIDTH // 4)
        sample.paste(swatch, (column * swatch.width, 0), swatch)
    colours = sample.quantize(_COLOURS)
    first, *rest = (frame.quantize(palette=colours, dither=Image.Dither.NONE) for frame in frames)
    durations = [_FRAME_MS] * len(rest) + [_LAST_FRAME_MS]
    file = BytesIO()
    first.save(file, "GIF", save_all=True, append_images=rest, duration=durations, loop=0)
    return file.getvalue()
