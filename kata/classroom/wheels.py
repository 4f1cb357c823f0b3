"""Packs the installed kit and its plugins as wheels, for a machine that is to grade alike."""

import base64
import hashlib
import io
import re
import zipfile
from importlib import metadata

from kata.classroom import kit

_WHEEL = "Wheel-Version: 1.0\nGenerator: chess-kata\nRoot-Is-Purelib: true\nTag: py3-none-any\n"


def installed() -> dict[str, bytes]:
    """The wheels of the kit and of each installed plugin, by file name."""
    return dict(map(_wheel, kit.distributions()))


def _wheel(distribution: metadata.Distribution) -> tuple[str, bytes]:
    stem = f"{re.sub(r'[-_.]+', '_', distribution.name)}-{distribution.version}"
    contents = kit.contents(distribution)
    for name in "METADATA", "entry_points.txt":
        contents[f"{stem}.dist-info/{name}"] = (distribution.read_text(name) or "").encode()
    contents[f"{stem}.dist-info/WHEEL"] = _WHEEL.encode()
    record = f"{stem}.dist-info/RECORD"
    lines = [f'"{name}",sha256={_digest(data)},{len(data)}\n' for name, data in contents.items()]
    contents[record] = "".join([*lines, f"{record},,\n"]).encode()
    with zipfile.ZipFile(wheel := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in contents.items():
            archive.writestr(name, data)
    return f"{stem}-py3-none-any.whl", wheel.getvalue()


def _digest(data: bytes) -> str:
    return base64.urlsafe_b64encode(hashlib.sha256(data).digest()).rstrip(b"=").decode()
