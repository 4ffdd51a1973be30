# boj-2138: skip or press the first switch, and let each bulb force the next.


# Returns the number of presses, or -1 if the last bulb stays wrong.
def sweep(start: list[int], target: list[int], press_first: bool) -> int:
    n, count = len(start), 0
    # Work on a copy: the other case needs the start too.
    bulbs = start.copy()
    for i in range(n):
        # Switch i is the last one that can change bulb i - 1.
        press = press_first if i == 0 else bulbs[i - 1] != target[i - 1]
        if press:
            count += 1
            # A switch at either end has only two bulbs.
            for j in range(max(i - 1, 0), min(i + 2, n)):
                bulbs[j] ^= 1
    return count if bulbs == target else -1


input()
start = [int(digit) for digit in input().strip()]
target = [int(digit) for digit in input().strip()]

# Both cases may work, so keep the cheaper.
counts = [sweep(start, target, False), sweep(start, target, True)]
print(min((count for count in counts if count != -1), default=-1))
