from collections import deque
def min_step_to_reach_target(kp, tp, n):
    pass
    s = tuple(kp)
    q = deque([(s[0], s[1], 0)])
    seen = {s}
    while q:
        r, c, d = q.popleft()
        if [r, c] == tp:
            return d
        for dr, dc in [(1,2),(2,1),(2,-1),(1,-2),(-1,-2),(-2,-1),(-2,1),(-1,2)]:
            a, b = r + dr, c + dc
            if 1 <= a < n and 1 <= b < n and (a, b) not in seen:
                seen.add((a, b))
                q.append((a, b, d + 1))
    return -1
