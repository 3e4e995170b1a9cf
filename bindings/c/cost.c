/* For `cargo xtask cost`: the best nanoseconds per level, in each way that C can get one. */
#define _POSIX_C_SOURCE 200809L
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include "levelwright.h"

static double now(void) {
  struct timespec time;
  clock_gettime(CLOCK_MONOTONIC, &time);
  return time.tv_sec * 1e9 + time.tv_nsec;
}

int main(int count, char **arguments) {
  LwGenerator *generator;
  if (count != 5 || lw_generator_new(arguments[1], "0", &generator)) return 1;
  int rounds = atoi(arguments[2]), levels = atoi(arguments[3]), as_json = *arguments[4] == 'j';
  double best = 1e18;
  for (int round = 0; round < rounds; round++) {
    double start = now();
    for (int number = 1; number <= levels; number++) {
      LwLevel *level = NULL;
      LwText *json = NULL;
      if (as_json ? lw_level_json(generator, number, &json) : lw_level(generator, number, &level))
        return 1;
      lw_free(level);
      lw_free(json);
    }
    double each = (now() - start) / levels;
    if (each < best) best = each;
  }
  printf("%f\n", best);
  lw_free(generator);
}
