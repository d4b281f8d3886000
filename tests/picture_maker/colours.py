"""Random colours that a designer might choose."""

import colorsys

BLACK, WHITE = (0, 0, 0), (255, 255, 255)


def brightness(colour):
    return 0.3 * colour[0] + 0.59 * colour[1] + 0.11 * colour[2]


def mix(one, other, share):
    return tuple(round(a + (b - a) * share) for a, b in zip(one, other, strict=True))


def distance(one, other):
    return max(abs(a - b) for a, b in zip(one, other, strict=True))


def vivid(rng, hues=(0, 1)):
    parts = colorsys.hsv_to_rgb(rng.uniform(*hues) % 1, rng.uniform(0.5, 1), rng.uniform(0.6, 1))
    return tuple(round(255 * part) for part in parts)


def yellow(rng):
    return (rng.randint(235, 255), rng.randint(190, 255), rng.randint(0, 110))


def shade(rng, low, high, tinted=0.4):
    """A colour whose brightness is in the range."""
    level = rng.uniform(max(low, 0), min(high, 255))
    if rng.random() > tinted:
        return (round(level),) * 3
    hue = mix((128,) * 3, vivid(rng), rng.random())
    towards = WHITE if level > brightness(hue) else BLACK
    return mix(hue, towards, (level - brightness(hue)) / (brightness(towards) - brightness(hue)))


def against(rng, ground, least, most=255, tinted=0.4):
    """A colour that is darker or lighter than the ground by an amount in the range, whichever has more room."""
    level = brightness(ground)
    if level + rng.uniform(-25, 25) > 120 and level > least:
        return shade(rng, level - most, level - least, tinted)
    return shade(rng, min(level + least, 255), level + most, tinted)


def ink(rng, ground):
    """A colour for writing on the ground."""
    if rng.random() < 0.55:
        return shade(rng, 0, 35, 0.2) if brightness(ground) > 120 else shade(rng, 225, 255, 0.2)
    return against(rng, ground, 70, tinted=0.7)
