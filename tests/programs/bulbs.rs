// boj-2138.
fn main() {
    let lines: Vec<String> = std::io::stdin().lines().map(Result::unwrap).collect();
    let chase = |first| {
        let (mut before, mut here, mut presses) = (false, first, 0);
        for (have, want) in lines[1].bytes().zip(lines[2].bytes()) {
            presses += here as i32;
            (before, here) = (here, (have != want) ^ before ^ here);
        }
        (!here).then_some(presses)
    };
    println!("{}", [false, true].into_iter().filter_map(chase).min().unwrap_or(-1));
}
