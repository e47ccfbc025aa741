"""The hobbled horse, as a beginner writes it in Python."""

import sys
from collections import deque

LEAPS = [(-2, -1), (-2, 1), (-1, -2), (-1, 2), (1, -2), (1, 2), (2, -1), (2, 1)]


def fewest_moves(rows, cols, start, goal, obstacles):
    steps = [[-1] * (cols + 1) for _ in range(rows + 1)]
    steps[start[0]][start[1]] = 0
    queue = deque([start])
    while queue:
        x, y = queue.popleft()
        if (x, y) == goal:
            return steps[x][y]
        for dx, dy in LEAPS:
            nx, ny = x + dx, y + dy
            if not (1 <= nx <= rows and 1 <= ny <= cols) or steps[nx][ny] != -1:
                continue
            if (x + int(dx / 2), y + int(dy / 2)) in obstacles or (nx, ny) in obstacles:
                continue
            steps[nx][ny] = steps[x][y] + 1
            queue.append((nx, ny))
    return "can not reach!"


def numbers():
    return tuple(map(int, sys.stdin.readline().split()))


for _ in range(int(input())):
    rows, cols = numbers()
    ends = numbers()
    obstacles = {numbers() for _ in range(int(input()))}
    print(fewest_moves(rows, cols, ends[:2], ends[2:], obstacles))
