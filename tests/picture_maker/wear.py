"""What happens to a picture on its way to the reader: scaling, compression, bad light and a camera."""

import io

import numpy as np
from PIL import Image, ImageFilter


def compressed(image, quality):
    file = io.BytesIO()
    image.save(file, "JPEG", quality=quality)
    return Image.open(file).convert("RGB")


def scaled(image, factor, method=Image.Resampling.BICUBIC):
    return image.resize([max(1, round(side * factor)) for side in image.size], method)


def smooth_noise(rng, size, knots):
    """An array of that width and height, which wanders about 0 by about 1."""
    coarse = np.random.default_rng(rng.getrandbits(32)).standard_normal((knots, knots), np.float32)
    return np.asarray(Image.fromarray(coarse).resize(size, Image.Resampling.BILINEAR))


def badly_lit(rng, image):
    """The picture as a camera sees it on paper: greyer, tinted, shadowed, a little blurred and grainy."""
    light = 1 + rng.uniform(0.02, 0.12) * smooth_noise(rng, image.size, 3)
    light += rng.uniform(0, 0.025) * smooth_noise(rng, image.size, rng.randint(12, 60))
    if rng.random() < 0.5:
        angle = rng.uniform(0, 2 * np.pi)
        x, y = (np.linspace(-0.5, 0.5, side, dtype=np.float32) for side in image.size)
        beyond = float(np.cos(angle)) * x + float(np.sin(angle)) * y[:, None] - rng.uniform(-0.2, 0.3)
        light *= 1 - rng.uniform(0.15, 0.5) * np.clip(beyond / rng.uniform(0.02, 0.3), 0, 1)
    black, white = rng.uniform(5, 60), rng.uniform(160, 250)
    tint = np.float32([rng.uniform(0.95, 1.05), 1, rng.uniform(0.82, 1.05)])
    grain = np.random.default_rng(rng.getrandbits(32)).standard_normal(light.shape, np.float32) * rng.uniform(1, 6)
    bands = image.filter(ImageFilter.BoxBlur(rng.uniform(0, 1))).split()
    lit = [
        (black + np.asarray(band, np.float32) * ((white - black) / 255)) * (light * share) + grain
        for band, share in zip(bands, tint, strict=True)
    ]
    return Image.merge("RGB", [Image.fromarray(band.clip(0, 255).astype(np.uint8)) for band in lit])


def as_screenshot(rng, image):
    """The picture as it may be after being passed on: scaled, and perhaps compressed."""
    image = scaled(image, rng.choice([1, rng.uniform(0.7, 1), rng.uniform(1, 1.8)]))
    return compressed(image, rng.randint(55, 95)) if rng.random() < 0.5 else image


def as_photo(rng, image):
    """The picture on a sheet that is slightly bent, lies on a table, and is photographed at a slant."""
    width, height = image.size
    side = round(max(width, height) * rng.uniform(1.25, 1.6))
    x, y = np.meshgrid(*[np.linspace(-0.5, 0.5, side, dtype=np.float32)] * 2)
    depth = 1 + rng.uniform(-0.35, 0.35) * x + rng.uniform(-0.35, 0.35) * y
    angle = rng.choice([rng.gauss(0, 0.05), rng.uniform(-0.45, 0.45)])
    x, y = (x * np.cos(angle) - y * np.sin(angle)) / depth, (x * np.sin(angle) + y * np.cos(angle)) / depth
    x, y = (
        along + rng.uniform(0, 0.008) * np.sin(across * rng.uniform(3, 8) + rng.uniform(0, 7))
        for along, across in ((x, y), (y, x))
    )
    fine = np.asarray(scaled(image, 2))
    columns, rows = (x * side * 2 + width).astype(int), (y * side * 2 + height).astype(int)
    on_sheet = (columns >= 0) & (columns < 2 * width) & (rows >= 0) & (rows < 2 * height)
    table = np.float32([rng.uniform(90, 170), rng.uniform(70, 130), rng.uniform(40, 110)])
    table = (table * (1 + 0.1 * smooth_noise(rng, (side, side), 40))[..., None]).clip(0, 255).astype(np.uint8)
    seen = np.where(on_sheet[..., None], fine[rows.clip(0, 2 * height - 1), columns.clip(0, 2 * width - 1)], table)
    photo = badly_lit(rng, Image.fromarray(seen))
    return compressed(photo.rotate(rng.choice([0] * 9 + [90, 180, 270])), rng.randint(60, 92))
