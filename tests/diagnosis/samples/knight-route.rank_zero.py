from collections import deque


def knight_route(source: str, target: str) -> list[str]:
    files = "abcdefgh"
    q = deque([[source]])
    seen = {source}
    while q:
        route = q.popleft()
        last = route[-1]
        if last == target:
            return route
        f, r = files.index(last[0]), int(last[1])
        for df, dr in [(1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2)]:
            if 0 <= f + df < 8 and 0 <= r + dr <= 8:
                name = files[f + df] + str(r + dr)
                if name not in seen:
                    seen.add(name)
                    q.append(route + [name])
    return []
