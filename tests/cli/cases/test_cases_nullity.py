"""The published tables of nullities."""
from harness import CASES, CommandTest, needs_cases


@needs_cases
class PublishedNullities(CommandTest):
    def matches(self, table, *options):
        lines = (CASES / "tables" / table).read_text().splitlines()
        done = self.lightsout("sequence", "nullity", f"1..{len(lines)}", *options)
        self.assertEqual(done.stdout.splitlines(), lines)

    def test_squares(self):
        self.matches("nullity.txt")

    def test_tori(self):
        self.matches("torus-nullity.txt", "--wrap")
