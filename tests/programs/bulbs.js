// boj-2138.
const [, start, target] = require("fs").readFileSync("/dev/stdin", "utf8").split("\n");
const counts = [0, 1].flatMap((first) => {
    let [before, here, presses] = [0, first, 0];
    for (let i = 0; i < start.length; i++) {
        presses += here;
        [before, here] = [here, (start[i] !== target[i]) ^ before ^ here];
    }
    return here ? [] : [presses];
});
console.log(counts.length ? Math.min(...counts) : -1);
