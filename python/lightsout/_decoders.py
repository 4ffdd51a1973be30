"""Python's own decoders, for the files whose meaning the library knows."""
import io
import json


def decode_picture(data: bytes) -> tuple[int, int, bytes]:
    try:
        from PIL import Image, ImageOps
    except ImportError as error:
        raise ImportError("reading a PNG or JPEG needs Pillow: pip install pillow") from error
    image: Image.Image = Image.open(io.BytesIO(data))
    if image.format != "PNG":
        image = ImageOps.exif_transpose(image) or image
    if image.mode.startswith("I"):  # 16 bits of grey, which convert() would clip
        image = image.point(lambda grey: grey * (1 / 257))
    return image.width, image.height, image.convert("RGBA").tobytes()


def decode(form: str, data: bytes) -> tuple[object, str | None, int, int]:
    """Called by the extension module. Gives the value, or else the fault, its line and column."""
    try:
        return json.loads(data) if form == "json" else decode_picture(data), None, 0, 0
    except json.JSONDecodeError as error:
        return None, error.msg, error.lineno, error.colno
    except (OSError, SyntaxError, ValueError, RecursionError) as error:
        return None, str(error), 0, 0
