"""Writes the fuzzers' first inputs: seeds.py COMMAND FOLDER."""
import json
import random
import subprocess
import sys
import tempfile
from pathlib import Path

READER = [
    "\nstates: 3,4\nlabels: NESW\nlights: a, \"b c\"\nstart: E W\ntarget: ? S\nL: a(-1) and b c\n",
    "each=1\nVault\n- X -> B, A-C\n1. Y = all\nlit: A\n\nlit: 0 # two\n1) 0..2\n",
    "board=010 both-ways=1 max-presses=2\nA: 1 0 -1\nB: 0 1 1\n",
    "format=masks\n01\n\nRed\n11\n", "format=observed states=3\n01_\n\n12_\n\n10_\n",
    "size=2x1x2 labels=a,b,c cylinder=1\n", "size=2 rule=lit-only\n",
    "\n010\n110\n011\n", "\n\ufeffTitle\r\n3 3\r\n# . #\r\n. # .\r\n# . #\r\n",
    "\n> [code]Help? 010\n> 110 <- b\n> 011[/code]\n/* c */thx", "\n,A,B\n1,,x\n2,x,x\n",
    "\n|a|b|\n|:-|-|\n|on|off|\n|off|on|\n", "\n┌─┐\n│🟨⬛│\n1. [x][ ]\n", "size=2\n1,0;0,0;1,0;1,0",
    "\n  [,1] [,2]\n[1,] 0 1\n[2,] 1 1\n", "labels=red,green size=2x1x2\nred green\n\nred red\n",
    "each=1\nLevel 1 (par 2): 01/11\nB\n#.\n.#\n4 moves\n---\nRow 1: 010\nRow 2: 110\n",
    "start=on size=2\n",
    "\n[[0,1],[1,0]]", "states=12\n[0 11; 3 _]", "on=X wrap=1 pattern=110/010/001\nXO\nOX\n",
    "each=1\nLevel 1\nO#\n##\n\nLevel 2\n##\n#O\n", "\n０１\n１０\n", "\n3 2\n01\n10\n10\n1\n",
    "size=2x3 target=1?0/011 locked=100/000\n", "size=2 target=file\n1?\n01\n",
    "preset=merlin board=101/010/101\n", "preset=gale-berlekamp\n", "\n5\n00000\n11000\n",
    "\nP1\n# note\n2 2\n1 0\n0 1\n", "\nP4 9 2\nabcd", "\nhttps://example.org/flip#2x2c:edb7,8\n",
    "each=1\n2x2:edb7,8\n2:edb7,f\n",
    "\nSAVEFILE:4:Save\nGAME    :4:Flip\nCPARAMS :4:2x2c\nDESC    :6:edb7,8\nNSTATES :1:3\n"
    "STATEPOS:1:3\nMOVE    :4:M1,0\nRESTART :6:edb7,8\n",
    "each=1\n[.##.] (1,3) (2) (0,2) {1,2,3,4}\n[#] (0) {1}\n",
    "\nc note\np edge 4 3\ne 1 2\ne 2 3\ne 3 4\n", "format=edges\n# note\n0 1\n1 2 {}\n2,0\n",
    "\n>>graph6<<IheA@GUAo\n", "format=graph6 each=1\nCh\nDhc\n",
    "each=1\n// c\nconst L = [{name: 'a', par: 1, grid: [[0,1],[1,1]], goal: \"11/00\"}, "
    "{size: 2,\n"
    "grid: np.array([1,0,0,1]).reshape(2,2), wrap: True}];\n"
    "int b[2][2] = {{0b10},{1,0}}; A = [| 1 0; 0 1]'",
    "each=1 key=row par-key=p\n<?xml?><!-- c --><a><l n='x&amp;' p=\"2\">"
    "<row>X.</row><row>.X</row></l>"
    "<l><![CDATA[1]]><br/></l></a>",
    "each=1\n<plist><dict><key>levels</key><array><string>x-|-x|</string><array><true/></array>"
    "</array></dict></plist>",
    "format=edges\nsource,target\nA,\"B c\",1.5\n(0, 0) (0, 1) {}\n", "\nP2 2 2 9 0 9 3 4\n",
    "format=matrix states=3\n2 3\n1 0 -1\n0 2 1\n", "format=matrix each=1\n110\n011\n\n1\n",
    "format=matrix board=01\nA = array([[1., -2.0e+00],\n [0, 3]]) # c\n",
    "\n%%MatrixMarket matrix coordinate pattern symmetric\n% c\n3 3 2\n2 1\n3 3\n",
    "states=5\n%%MatrixMarket matrix array real skew-symmetric\n3 3\n1.0\n-2e0\n3\n",
    "\n%%MatrixMarket matrix coordinate integer general\n2 3 2\n1 3 -1\n2 1 4\n",
    "format=alist\n3 2\n2 2\n1 2 1\n2 2\n1 0\n1 2\n2 0\n1 2\n2 3\n",
    "each=1\n>>sparse6<<:Fa@x^\n:~?@?_\n", "each=1\n>>digraph6<<&DI?AO?\n&AO\n",
    "\nP6 2 1 255 abcdef", "\nPK\x03\x04xl/",
]
FILES = [
    '\n{"size":2,"levels":[{"title":"a","best":1,"cells":[1,0,0,1],"goal":["11","00"]}]}',
    '\n[{"start":[1],"buttons":[[0]]}]', "\n{'board': [[True, False], [1, 1]],}",
    '\n{"states":[3,4],"labels":["N","E","S","W"],"names":["a","b"],"start":["E",3],'
    '"buttons":[{"name":"L","steps":[-1,1],"both_ways":true},{"lights":["b"],"max_presses":2}]}',
    '\n{"start":[[[0,1]],[[1,1]]],"cylinder":true,"rule":"alternating"}',
    '\n{"format":1,"states":4,"start":[1,0,3],"target":[0,0,null],"buttons":[[0,1],[0,1,2]],'
    '"costs":[1,9],"layout":[1,3],"name":"a"}',
    '\n{"rows":2,"cols":2,"start":[1,null,1,0],"par":1,"pattern":"x","wrap":true,'
    '"locked":[1,0,0,0],"target":"same"}',
    '\n{"format":1,"status":"optimal","presses":2,"cost":2,"lower_bound":2,"wrong":0,"rows":2,'
    '"cols":3,"solution":[0,1,0,1,0,0]}',
    '\n{"status":"impossible","witness":[1,1,0,0,1,1]}', "\n010\n1_1\n", "\nP1 3 2 010 101\n",
    "\nP4\n# note\n3 2\nab",
]


def seeds(command, scratch):
    def run(*arguments):
        return subprocess.run([command, *arguments], cwd=scratch, check=True,
                              capture_output=True).stdout

    yield from (("reader", text.encode()) for text in READER)
    yield "reader", b"\n" + "01\r\n10\r\n".encode("utf-16")
    yield from (("files", text.encode()) for text in FILES)
    for size in ("1", "2x101"):
        run("solve", "--size", size, "-o", "seed.png")
        yield "files", b"\n" + (scratch / "seed.png").read_bytes()
    run("solve", "--size", "19", "--checkpoint", "saved")
    yield "checkpoint", (scratch / "saved").read_bytes()
    for line in run("judge", "list", "--json").splitlines():
        problem = json.loads(line)["problem"]
        example = json.loads(run("judge", "show", problem, "--json"))["example"]
        yield "judge", f"{problem}\n{example['input']}\f{example['output']}".encode()
    yield "files", b"\n" + (Path(__file__).parents[2] / "examples" / "screenshot.jpg").read_bytes()
    generator = random.Random(1)
    for options in ("", "size=4", "states=3", "invert=1", "size=4 crop=2,2,50,50",
                    "size=4 corners=2,3,50,2,52,50,4,48"):
        for colours in (b"\x95\xbf", b"\x15\x3f", b"\x00\x55\x4f\x70"):
            plan = bytes([59, 59, 11, 11, generator.randrange(4), 4, 2, 0])
            yield "screenshot", f"{options}\n".encode() + plan + bytes(
                generator.choices(colours, k=16))
    yield from (("solver", generator.randbytes(90)) for _ in range(200))


def main():
    command, folder = (Path(word).resolve() for word in sys.argv[1:])
    with tempfile.TemporaryDirectory() as scratch:
        for number, (target, data) in enumerate(seeds(command, Path(scratch))):
            (folder / target).mkdir(parents=True, exist_ok=True)
            (folder / target / f"seed-{number}").write_bytes(data)


main()
