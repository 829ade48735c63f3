"""Record docs/images/explorer.gif: the real explorer in JupyterLab, its slider being dragged.

    python -m tools.capture_readme

Each frame is a screenshot after a real mouse move, so a slow machine gives the same film.
"""

import io
import math
import tempfile
from pathlib import Path

import numpy as np
from PIL import Image, ImageOps

from tests.browser.lab import chromium, jupyterlab

TARGET = Path(__file__).parents[1] / "docs/images/explorer.gif"
CELL = 'from svmlib import datasets, explore\nexplore(*datasets.load("li_hang_7_2"))'
SWEEP = (0.43, 0.68)  # shares of the slider's length
STEPS = 72
FRAME_MS, REST_MS = 50, 1200
COLOURS = 127
BORDER = 10  # pixels

# Screenshots leave the pointer out, so draw one that follows the mouse.
# A screenshot takes longer than a frame, so the page's animations are moved on by hand.
ADVANCE = """(ms) => new Promise((done) => requestAnimationFrame(() => {
    for (const animation of document.getAnimations()) {
        if (animation.playState === "running") animation.currentTime = 0;
        animation.pause();
        animation.currentTime += ms;
    }
    setTimeout(done);
}))"""
POINTER = """() => {
    const pointer = document.body.appendChild(document.createElement("div"));
    pointer.style.cssText = "position:fixed;z-index:99999;pointer-events:none";
    pointer.innerHTML = `<svg width="22" height="28" viewBox="-1 -1 16 21">
        <path d="M0 0v16l4-3.6 2.8 6.2 2.6-1.2-2.8-6H12z" fill="#111" stroke="#fff"/></svg>`;
    addEventListener("pointermove", ({ clientX, clientY }) => {
        Object.assign(pointer.style, { left: `${clientX}px`, top: `${clientY}px` });
    }, true);
}"""


def record(lab):
    """Return the frames of one sweep from a small C to a large one."""
    page = lab.page
    lab.command("application:toggle-left-area")
    root = lab.show(CELL).locator(".svm-explorer")
    root.wait_for()
    page.wait_for_timeout(1000)
    page.evaluate(POINTER)
    track = root.locator("input[name=log-c]").bounding_box()

    def move(step):
        eased = (1 - math.cos(math.pi * step / STEPS)) / 2
        share = SWEEP[0] + (SWEEP[1] - SWEEP[0]) * eased
        page.mouse.move(track["x"] + share * track["width"], track["y"] + track["height"] / 2)

    move(0)
    page.mouse.down()
    shots = []
    for step in range(STEPS + 1):
        move(step)
        page.evaluate(ADVANCE, FRAME_MS)
        shots.append(Image.open(io.BytesIO(page.screenshot(clip=root.bounding_box()))))
    page.mouse.up()

    return [ImageOps.expand(shot.convert("RGB"), BORDER, "white") for shot in shots]


def with_one_palette(frames):
    """Keep the commonest colours exactly. Pillow's own choice would tint the pale greys."""
    codes = [np.asarray(frame) @ np.array([1 << 16, 1 << 8, 1], np.int32) for frame in frames]
    counts = np.bincount(np.ravel(codes))
    used = np.flatnonzero(counts)
    colours = used[:, None] >> [16, 8, 0] & 255
    palette = colours[np.argsort(-counts[used])[:COLOURS]]
    nearest = np.zeros(len(counts), np.uint8)
    nearest[used] = np.linalg.norm(colours[:, None] - palette, axis=2).argmin(axis=1)
    images = [Image.fromarray(nearest[code]) for code in codes]
    for image in images:
        image.putpalette(palette.ravel().tolist())
    return images


def save(frames):
    """A frame stores only what changed."""
    width, height = frames[0].size
    film = with_one_palette(frames)
    durations = [FRAME_MS] * len(film)
    durations[0] = durations[-1] = REST_MS
    TARGET.parent.mkdir(exist_ok=True)
    film[0].save(TARGET, save_all=True, append_images=film[1:], duration=durations, loop=0)
    print(f"{TARGET.name}: {len(film)} frames, {width} × {height}, {TARGET.stat().st_size} bytes")


def main():
    with (
        tempfile.TemporaryDirectory() as folder,
        chromium() as browser,
        jupyterlab(browser, folder) as server,
        server.notebook("", viewport={"width": 980, "height": 800}) as lab,
    ):
        frames = record(lab)
    save(frames)


if __name__ == "__main__":
    main()
