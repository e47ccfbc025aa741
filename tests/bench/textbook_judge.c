/* The baseline for tiaoma-judge: the `horse` problem as a student submits it, with scanf and a queue. */
#include <stdio.h>
#include <string.h>

#define SIDE 102

static const int leap_row[8] = {-2, -2, -1, -1, 1, 1, 2, 2};
static const int leap_col[8] = {-1, 1, -2, 2, -2, 2, -1, 1};
static char obstacle[SIDE][SIDE];
static int steps[SIDE][SIDE];
static int queue_row[SIDE * SIDE], queue_col[SIDE * SIDE];

static int search(int rows, int cols, int start_row, int start_col, int goal_row, int goal_col) {
  int head = 0, tail = 1;
  memset(steps, -1, sizeof steps);
  steps[start_row][start_col] = 0;
  queue_row[0] = start_row;
  queue_col[0] = start_col;
  for (; head < tail && steps[goal_row][goal_col] < 0; ++head) {
    const int row = queue_row[head], col = queue_col[head];
    for (int i = 0; i < 8; ++i) {
      const int to_row = row + leap_row[i], to_col = col + leap_col[i];
      if (to_row < 1 || to_row > rows || to_col < 1 || to_col > cols) continue;
      if (steps[to_row][to_col] >= 0 || obstacle[to_row][to_col]) continue;
      if (obstacle[row + leap_row[i] / 2][col + leap_col[i] / 2]) continue;
      steps[to_row][to_col] = steps[row][col] + 1;
      queue_row[tail] = to_row;
      queue_col[tail++] = to_col;
    }
  }
  return steps[goal_row][goal_col];
}

int main(void) {
  int cases, rows, cols, start_row, start_col, goal_row, goal_col, count, row, col;
  if (scanf("%d", &cases) != 1) return 1;
  while (cases-- > 0) {
    if (scanf("%d %d %d %d %d %d %d", &rows, &cols, &start_row, &start_col, &goal_row, &goal_col, &count) !=
        7) {
      return 1;
    }
    memset(obstacle, 0, sizeof obstacle);
    while (count-- > 0 && scanf("%d %d", &row, &col) == 2) obstacle[row][col] = 1;
    const int answer = search(rows, cols, start_row, start_col, goal_row, goal_col);
    if (answer < 0) {
      puts("can not reach!");
    } else {
      printf("%d\n", answer);
    }
  }
  return 0;
}
