// A knight's distances to every point, each padded to five columns.
#include <stdio.h>
#include <string.h>

int dx[8] = {-2, -2, -1, -1, 1, 1, 2, 2};
int dy[8] = {-1, 1, -2, 2, -2, 2, -1, 1};
int steps[401][401];
int qx[160000], qy[160000];

int main(void) {
  int n = 0;
  int m = 0;
  scanf("%d %d %d %d", &n, &m, &qx[0], &qy[0]);
  memset(steps, -1, sizeof steps);
  steps[qx[0]][qy[0]] = 0;
  for (int head = 0, tail = 1; head < tail; head++) {
    for (int k = 0; k < 8; k++) {
      const int x = qx[head] + dx[k];
      const int y = qy[head] + dy[k];
      if (x < 1 || y < 1 || x > n || y > m || steps[x][y] != -1) continue;
      steps[x][y] = steps[qx[head]][qy[head]] + 1;
      qx[tail] = x;
      qy[tail++] = y;
    }
  }
  for (int x = 1; x <= n; x++) {
    for (int y = 1; y <= m; y++) printf("%-5d", steps[x][y]);
    printf("\n");
  }
  return 0;
}
