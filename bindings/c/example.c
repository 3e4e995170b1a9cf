#include <stdio.h>
#include <stdlib.h>

#include "levelwright.h"

static void check(LwError *error) {
  if (error) {
    fprintf(stderr, "%s\n", error->message);
    lw_free(error);
    exit(1);
  }
}

int main(void) {
  LwGenerator *tower;
  check(lw_generator_new("game = 'tower'", "launch day", &tower));

  /* A level as plain structs, and as JSON. */
  LwLevel *level;
  check(lw_level(tower, 42, &level));
  for (size_t i = 0; i < level->tower->platforms.count; i++) {
    LwPlatform platform = level->tower->platforms.items[i];
    printf("platform at %.2f, %.2f\n", lw_motion_x(platform.motion, 0), platform.y);
  }
  LwText *json;
  check(lw_show_json(tower, level->id, &json));
  printf("%.70s...\n", json->text);
  lw_free(json);
  lw_free(level);

  /* The simulation, with the proof in place of a player. */
  LwClimb *climb;
  LwProof *proof;
  check(lw_climb_new(tower, 1, &climb));
  check(lw_proof_new(tower, 1, &proof));
  LwState state;
  do {
    LwInput input;
    LwEvents events;
    check(lw_proof_next(proof, &input));
    check(lw_climb_step(climb, &input, &events));
    check(lw_climb_state(climb, &state));
  } while (state.level < 4 && state.ended == LW_ENDING_NONE);
  printf("%.1f high after %llu ticks\n", state.height, (unsigned long long)state.tick);

  lw_free(proof);
  lw_free(climb);
  lw_free(tower);
  return state.ended != LW_ENDING_NONE;
}
