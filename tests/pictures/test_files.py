"""A picture or a PDF as a SOURCE."""

import io
import struct
import subprocess
import sys
import zlib
from pathlib import Path

import numpy as np
import pypdfium2
import pytest
from commands import PYTRACKS, put, run
from picture_samples import LIGHT_UP, TRACKS, drawn, read
from PIL import ExifTags, Image

import pytracks
from pytracks.pictures import files


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.mark.parametrize(
    ("format", "mode"), [("JPEG", "RGB"), ("JPEG", "CMYK"), ("WEBP", "RGB"), ("GIF", "P"), ("PNG", "L"), ("PDF", "RGB")]
)
def test_each_format_is_read_whatever_the_files_name(format, mode):
    assert read(drawn(LIGHT_UP).convert(mode), format)[0] == [LIGHT_UP]


def test_sixteen_bits_of_grey_are_read():
    grey = np.asarray(drawn(LIGHT_UP).convert("L"), np.uint16) * 257
    assert read(Image.fromarray(grey))[0] == [LIGHT_UP]


def test_what_is_transparent_is_white():
    ink = Image.new("RGBA", drawn(TRACKS).size)
    ink.putalpha(drawn(TRACKS.fresh()).convert("L").point(lambda level: 255 - level))
    assert read(ink)[0] == [TRACKS.fresh()]


def test_a_cameras_note_of_its_orientation_is_followed():
    (exif := Image.Exif())[ExifTags.Base.Orientation] = 2
    assert read(drawn(LIGHT_UP).transpose(Image.Transpose.FLIP_LEFT_RIGHT), "JPEG", exif=exif)[0] == [LIGHT_UP]


def test_a_booklet_gives_its_puzzles_in_order():
    puzzles = [*pytracks.generate("lightup", 7, 7, count=3, seed=1), TRACKS.fresh()]
    pytracks.draw(puzzles, "book.pdf", per_page=2)
    assert pytracks.read("book.pdf") == puzzles


def test_commands_take_a_picture():
    drawn(LIGHT_UP).save("shot.png")
    put("game.json", pytracks.write(LIGHT_UP, "json"))
    assert run("hint", "shot.png")[:2] == run("hint", "game.json")[:2]
    assert run("solve", "shot.png").out == pytracks.write(pytracks.solve(LIGHT_UP))
    piped = subprocess.run([*PYTRACKS, "count", "-"], input=Path("shot.png").read_bytes(), capture_output=True)
    assert piped.stdout == b"1\n"


@pytest.mark.parametrize("command", ["solve shot.png -o shot.png", "convert shot.png --to json -o shot.png"])
def test_a_picture_is_never_written_over(command):
    drawn(LIGHT_UP).save("shot.png")
    before = Path("shot.png").read_bytes()
    assert run(*command.split()).status == 2
    assert Path("shot.png").read_bytes() == before


def test_a_doubt_is_a_warning_that_names_the_file():
    drawn(pytracks.LightUp(("1___", "____", "____", "___X"))).save("shot.png")
    with pytest.warns(pytracks.PuzzleWarning, match="shot.png: the board in the picture has more than one solution"):
        pytracks.read("shot.png")
    assert "more than one solution" in run("convert", "shot.png", "--to", "text").err


def test_pictures_in_a_folder_are_skipped():
    put("folder/one.json", pytracks.write(TRACKS, "json"))
    drawn(LIGHT_UP).save("folder/two.png")
    assert pytracks.parse(run("convert", "folder", "--to", "json").out) == [TRACKS]


def png_that_claims(width, height):
    """It has no pixels, so only a refusal that comes before decoding can name the limit."""
    chunks = [b"IHDR" + struct.pack(">IIBBBBB", width, height, 8, 2, 0, 0, 0), b"IDAT"]
    framed = (struct.pack(">I", len(chunk) - 4) + chunk + struct.pack(">I", zlib.crc32(chunk)) for chunk in chunks)
    return b"\x89PNG\r\n\x1a\n" + b"".join(framed)


def pdf_of(pages):
    document = pypdfium2.PdfDocument.new()
    for _ in range(pages):
        document.new_page(100, 100)
    document.save(file := io.BytesIO())
    return file.getvalue()


@pytest.mark.parametrize(
    ("data", "problem"),
    [
        (png_that_claims(12_000, 11_000), "limit of 120 megapixels"),
        (png_that_claims(90_000, 90_000), "limit of 120 megapixels"),
        (png_that_claims(500, 500), "damaged"),
        (b"\xff\xd8\xff\xe0 and no more", "damaged"),
        (b"\0\0\0\x18ftypheic\0\0\0\0", "not a PNG, JPEG, WebP or GIF"),
        (b"%PDF-1.7 and no more", "the PDF is damaged"),
        (pdf_of(files.MAX_PAGES + 1), "201 pages; the limit is 200"),
        (pdf_of(1), "found no Tracks or Light Up board"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_file_gets_a_plain_refusal(data, problem):
    Path("bad").write_bytes(data)
    ran = run("solve", "bad")
    assert ran.status == 2 and "bad: " in ran.err and problem in ran.err


def test_text_is_read_without_numpy():
    script = "import sys, pytracks; pytracks.read('game.json'); print({'numpy', 'PIL'} & set(sys.modules))"
    put("game.json", pytracks.write(TRACKS, "json"))
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "set()\n"
