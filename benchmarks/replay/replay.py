"""Replays record.ts's frames on OpenGL ES 3 through EGL. Needs NumPy and Pillow.

Usage: python3 replay.py FRAMES.json RESULT.json
"""

import base64
import ctypes as c
import datetime
import io
import json
import re
import sys
from typing import Any, Callable

import numpy as np
from PIL import Image

WIDTH, HEIGHT, ROUNDS = 1280, 720, 60
FRAMEBUFFER, RENDERBUFFER, TIME_ELAPSED = 0x8D40, 0x8D41, 0x88BF
TAKES_FLOATS = ("clearColor", "blendColor", "uniform1f")
Json = dict[str, Any]

egl = c.CDLL("libEGL.so.1")
egl.eglGetProcAddress.restype = c.c_void_p
gl = c.CDLL("libGLESv2.so.2")
gl.glGetString.restype = c.c_char_p


def pointer(array: np.ndarray) -> c.c_void_p:
    return array.ctypes.data_as(c.c_void_p)


def make(kind: str) -> int:
    name = c.c_uint()
    getattr(gl, f"glGen{kind}s" if kind != "Query" else "glGenQueries")(1, c.byref(name))
    return name.value


def open_context() -> int:
    """Returns the framebuffer that stands in for the canvas."""

    def extension(name: bytes, *types: Any) -> Any:
        return c.CFUNCTYPE(*types)(egl.eglGetProcAddress(name))

    device, found = c.c_void_p(), c.c_int()
    extension(b"eglQueryDevicesEXT", c.c_uint, c.c_int, c.c_void_p, c.c_void_p)(1, c.byref(device), c.byref(found))
    get_display = extension(b"eglGetPlatformDisplayEXT", c.c_void_p, c.c_uint, c.c_void_p, c.c_void_p)
    display = c.c_void_p(get_display(0x313F, device, None))
    egl.eglInitialize(display, None, None)
    egl.eglCreateContext.restype = c.c_void_p
    context = c.c_void_p(egl.eglCreateContext(display, None, None, (c.c_int * 3)(0x3098, 3, 0x3038)))
    if not context.value or not egl.eglMakeCurrent(display, None, None, context):
        sys.exit("EGL gave no OpenGL ES 3 context.")
    canvas = make("Framebuffer")
    gl.glBindFramebuffer(FRAMEBUFFER, canvas)
    target = make("Renderbuffer")
    gl.glBindRenderbuffer(RENDERBUFFER, target)
    gl.glRenderbufferStorage(RENDERBUFFER, 0x8058, WIDTH, HEIGHT)
    gl.glFramebufferRenderbuffer(FRAMEBUFFER, 0x8CE0, RENDERBUFFER, target)
    return canvas


def prepare(scene: Json, blobs: list[bytes], canvas: int) -> Callable[[], None]:
    """Runs the scene's set-up, and returns what draws its frame."""
    objects: dict[int, int] = {}

    def translate(name: str, args: list[Any]) -> tuple[Any, list[Any]]:
        """A WebGL call as the OpenGL ES function and its arguments."""
        args = [(objects[arg["id"]] if "id" in arg else blobs[arg["bytes"]]) if isinstance(arg, dict) else arg for arg in args]
        if name == "bindFramebuffer":
            args[1] = args[1] or canvas
        elif name == "shaderSource":
            args[1:] = [1, c.byref(c.c_char_p(args[1].encode())), None]
        elif name == "bufferData":
            data = args[1] if isinstance(args[1], bytes) else None
            args[1:2] = [c.c_ssize_t(len(data) if data else args[1]), data]
        elif name == "bufferSubData":
            args[1:2] = [c.c_ssize_t(args[1]), c.c_ssize_t(len(args[2]))]
        elif name == "clearBufferfv":
            args[2] = (c.c_float * 4)(*args[2])
        elif shape := re.fullmatch(r"uniform(Matrix)?(\d)(f|i|ui)v", name):
            kind = {"f": c.c_float, "i": c.c_int, "ui": c.c_uint}[shape[3]]
            values = args[-1]
            elements = len(values) // int(shape[2]) ** (2 if shape[1] else 1)
            args = [args[0], elements, *args[1:-1], (kind * len(values))(*values)]
        elif name in TAKES_FLOATS:
            kept = 1 if name == "uniform1f" else 0
            args[kept:] = map(c.c_float, args[kept:])
        function = getattr(gl, "gl" + name[0].upper() + name[1:])
        return function, [arg.encode() if isinstance(arg, str) else arg for arg in args]

    for name, args, result in scene["setUp"]:
        if re.fullmatch("create(Buffer|Texture|Framebuffer|VertexArray)", name):
            made = make(name.removeprefix("create"))
        else:
            function, values = translate(name, args)
            made = function(*values)
        if result:
            objects[result["id"]] = made
    calls = [translate(name, args) for name, args, _ in scene["frame"]]

    def frame() -> None:
        for function, values in calls:
            function(*values)

    return frame


def check(scene: Json, frame: Callable[[], None]) -> Json:
    frame()
    pixels = np.empty((HEIGHT, WIDTH, 4), np.uint8)
    gl.glReadPixels(0, 0, WIDTH, HEIGHT, 0x1908, 0x1401, pointer(pixels))
    here = pixels[::-1, :, :3].astype(float)
    browser = np.asarray(Image.open(io.BytesIO(base64.b64decode(scene["picture"]))))[..., :3].astype(float)
    return {
        "name": scene["name"],
        "count": scene["count"],
        "lightRatio": here.sum() / browser.sum(),
        "differingShare": float((np.abs(here - browser).max(axis=2) > 16).mean()),
    }


def time_ms(frame: Callable[[], None], query: int) -> float:
    gl.glBeginQuery(TIME_ELAPSED, query)
    frame()
    gl.glEndQuery(TIME_ELAPSED)
    nanoseconds = c.c_uint()
    gl.glGetQueryObjectuiv(query, 0x8866, c.byref(nanoseconds))
    return nanoseconds.value / 1e6


def main(frames_file: str, result_file: str) -> None:
    with open(frames_file) as file:
        recording: Json = json.load(file)
    scenes: list[Json] = recording["scenes"]
    blobs = [base64.b64decode(blob) for blob in recording["blobs"]]
    canvas = open_context()
    checks = [check(scene, prepare(scene, blobs, canvas)) for scene in scenes if scene["picture"]]
    # llvmpipe's timer queries miss most of the work, so there the pictures are only checked.
    software = b"llvmpipe" in gl.glGetString(0x1F01)
    timed = [(scene, prepare(scene, blobs, canvas)) for scene in scenes if not scene["picture"] and not software]
    query = make("Query")
    # The first five rounds warm up.
    rounds = np.array([[time_ms(frame, query) for _, frame in timed] for _ in range(5 + ROUNDS)])[5:]
    if error := gl.glGetError():
        sys.exit(f"GL error {error:#x}")
    result = {
        "date": datetime.date.today().isoformat(),
        "renderer": gl.glGetString(0x1F01).decode(),
        "version": gl.glGetString(0x1F02).decode(),
        "rounds": ROUNDS,
        "checks": checks,
        "rows": [
            {"name": scene["name"], "count": scene["count"], "p50": np.median(times), "p95": np.percentile(times, 95)}
            for (scene, _), times in zip(timed, rounds.T)
        ],
    }
    with open(result_file, "w") as file:
        json.dump(result, file, indent=2)
    if any(row["differingShare"] > 0.001 for row in checks):
        sys.exit("The pictures differ from the browser's.")


if __name__ == "__main__":
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    main(*sys.argv[1:])
