"""Seeded two-state plus boards, as text."""
import random


def scrambled(rows, cols, seed=1):
    generator = random.Random(seed)
    presses = [0] + [generator.getrandbits(cols) for _ in range(rows)] + [0]
    lights = (above ^ here ^ here << 1 ^ here >> 1 ^ below
              for above, here, below in zip(presses, presses[1:], presses[2:]))
    return "".join(f"{row % 2 ** cols:0{cols}b}\n" for row in lights)
