// The number of a pawn's routes past a horse.
#include <stdio.h>

int dx[9] = {0, -2, -2, -1, -1, 1, 1, 2, 2};
int dy[9] = {0, -1, 1, -2, 2, -2, 2, -1, 1};
long long routes[21][21];
int n, m, horse_x, horse_y;

int is_guarded(int x, int y) {
  for (int k = 0; k < 9; k++)
    if (x == horse_x + dx[k] && y == horse_y + dy[k]) return 1;
  return 0;
}

int main(void) {
  scanf("%d %d %d %d", &n, &m, &horse_x, &horse_y);
  for (int x = 0; x <= n; x++) {
    for (int y = 0; y <= m; y++) {
      if (is_guarded(x, y)) continue;
      routes[x][y] = x + y == 0;
      if (x > 0) routes[x][y] += routes[x - 1][y];
      if (y > 0) routes[x][y] += routes[x][y - 1];
    }
  }
  printf("%lld\n", (long long)routes[n][m]);
  return 0;
}
