"""A Hanoi GIF by Pillow, as fast as its GIF writer allows.

Palette mode, no antialiasing, one canvas on which only what changes is redrawn,
and no palette optimisation. Like hanoi, it draws the disk, a caption, a counter
and a progress bar, and with "arrows" the arrow of each move.

With "cropped", it goes round the GIF writer: it works out each frame's changed
rectangle by itself, and joins the blocks by hand.

Usage: pillow_peer.py DISKS FRAMES OUTPUT [arrows] [cropped]
"""

import sys
from collections.abc import Iterator

from PIL import GifImagePlugin, Image, ImageDraw, ImageFont

WIDTH, HEIGHT, BASE, TOP = 1280, 720, 550, 130
PEGS = (250, 640, 1030)
PAPER, INK, WOOD, FIRST_DISK = 0, 1, 2, 3
PALETTE = [255, 255, 255, 28, 34, 48, 151, 161, 179] + [
    channel for disk in range(13) for channel in (250 - 17 * disk, 200 - 9 * disk, 60 + 15 * disk)
]
CAPTION, COUNTER, BAR = (56, 630, 400, 670), (940, 630, 1224, 670), (56, 684, 1224, 692)
FONT = ImageFont.truetype("LiberationSans-Bold.ttf", 30)

Box = tuple[int, int, int, int]


def solve(disks: int, source: int, spare: int, target: int) -> Iterator[tuple[int, int]]:
    if disks:
        yield from solve(disks - 1, source, target, spare)
        yield source, target
        yield from solve(disks - 1, spare, source, target)


def draw_board() -> Image.Image:
    board = Image.new("P", (WIDTH, HEIGHT), PAPER)
    board.putpalette(PALETTE)
    pen = ImageDraw.Draw(board)
    pen.text((56, 40), "Tower of Hanoi", INK, FONT)
    pen.rectangle((56, BASE, 1224, BASE + 12), WOOD)
    pen.rectangle(BAR, WOOD)
    for name, x in zip("ABC", PEGS):
        pen.rectangle((x - 6, TOP + 60, x + 6, BASE), WOOD)
        pen.text((x - 10, BASE + 20), name, INK, FONT)
    return board


def around(*boxes: Box) -> Box:
    left, top, right, bottom = zip(*boxes)
    return min(left), min(top), max(right), max(bottom)


def draw_arrow(pen: ImageDraw.ImageDraw, source: int, target: int) -> Box:
    left, right = sorted((PEGS[source], PEGS[target]))
    tip, x = TOP + 50, PEGS[target]
    pen.arc((left - 3, tip - 84, right + 3, tip + 40), 180, 360, INK, 6)
    pen.polygon([(x, tip), (x - 14, tip - 22), (x + 14, tip - 22)], INK)
    return left - 14, tip - 84, right + 15, tip + 1


def frames(disks: int, total: int, arrows: bool) -> Iterator[tuple[Image.Image, Box]]:
    """Yields one canvas again and again, with the box that changed.

    The frames after the first are spread evenly over the moves.
    """
    moves = 2**disks - 1
    canvas, pitch = draw_board(), min(58, 350 // disks)
    board, pen = canvas.copy(), ImageDraw.Draw(canvas)
    stacks: list[list[int]] = [list(range(disks, 0, -1)), [], []]

    def box(disk: int, x: float, y: float) -> Box:
        half = 50 + 130 * disk // disks
        return int(x) - half, int(y) - pitch, int(x) + half, int(y) - 3

    for level, disk in enumerate(stacks[0]):
        canvas.paste(FIRST_DISK + disk - 1, box(disk, PEGS[0], BASE - level * pitch))
    yield canvas, (0, 0, WIDTH, HEIGHT)
    arrow = CAPTION
    for number, (source, target) in enumerate(solve(disks, 0, 1, 2), 1):
        disk = stacks[source].pop()
        per_move = (total - 1) * number // moves - (total - 1) * (number - 1) // moves
        words = around(CAPTION, COUNTER, BAR)
        if arrows:
            canvas.paste(PAPER, arrow)
            old_arrow, arrow = arrow, draw_arrow(pen, source, target)
            words = around(words, old_arrow, arrow)
        canvas.paste(PAPER, around(CAPTION, COUNTER))
        pen.text(CAPTION[:2], f"Disk {disk}: {'ABC'[source]} → {'ABC'[target]}", INK, FONT)
        pen.text(COUNTER[:2], f"Move {number} of {moves}", WOOD, FONT)
        canvas.paste(INK, (BAR[0], BAR[1], BAR[0] + (BAR[2] - BAR[0]) * number // moves, BAR[3]))
        start, end = BASE - len(stacks[source]) * pitch, BASE - len(stacks[target]) * pitch
        old = box(disk, PEGS[source], start)
        for frame in range(1, per_move + 1):
            lift, cross, drop = (min(1, max(0, 3 * frame / per_move - leg)) for leg in range(3))
            x = PEGS[source] + (PEGS[target] - PEGS[source]) * cross
            new = box(disk, x, start + (TOP + 50 - start) * lift + (end - TOP - 50) * drop)
            canvas.paste(board.crop(old), old)
            canvas.paste(FIRST_DISK + disk - 1, new)
            yield canvas, around(old, new, words if frame == 1 else new)
            old = new
        stacks[target].append(disk)


def main() -> None:
    rest = frames(int(sys.argv[1]), int(sys.argv[2]), "arrows" in sys.argv[4:])
    if "cropped" not in sys.argv[4:]:
        images = (canvas for canvas, _ in rest)
        next(images).save(sys.argv[3], save_all=True, append_images=images, duration=40, loop=0, optimize=False)
        return
    with open(sys.argv[3], "wb") as file:
        file.writelines(GifImagePlugin.getheader(draw_board(), info={"loop": 0, "optimize": False})[0])
        for canvas, changed in rest:
            file.writelines(GifImagePlugin.getdata(canvas.crop(changed), changed[:2], duration=40))
        file.write(b";")


if __name__ == "__main__":
    main()
