"""Nullities against OEIS A159257 and A165738."""
from harness import CASES, CommandTest, needs_cases


def table(name):
    return [tuple(map(int, line.split()))
            for line in (CASES / "tables" / name).read_text().splitlines()]


@needs_cases
class PublishedNullityTest(CommandTest):
    def test_squares(self):
        for side, nullity in table("nullity.txt"):
            if side <= 64 or side % 20 == 19:
                self.assertEqual(self.json("analyze", "--size", side)["nullity"], nullity, side)

    def test_tori(self):
        for side, nullity in table("torus-nullity.txt"):
            found = self.json("analyze", "--size", side, "--wrap")
            self.assertEqual(found["nullity"], nullity, side)
