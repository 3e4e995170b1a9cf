/* What only C can get wrong. The C# tests compare every struct with the conformance set. */
#undef NDEBUG
#include <assert.h>
#include <math.h>
#include <stddef.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "levelwright.h"

#define OK(call) assert((call) == NULL)
#define IS_NULL(call, name) refused(call, LW_ERROR_KIND_ARGUMENT, "`" name "` is null")

static void refused(LwError *error, LwErrorKind kind, const char *words) {
  if (!error || error->kind != kind || !strstr(error->message, words)) {
    fprintf(stderr, "wanted \"%s\", but got: %s\n", words, error ? error->message : "no error");
    exit(1);
  }
  lw_free(error);
}

static void null_is_refused(const LwGenerator *tower) {
  LwGenerator *generator = (LwGenerator *)tower;
  const char *no_pack = NULL;
  IS_NULL(lw_generator_new(NULL, "0", &generator), "rules");
  assert(generator == NULL);
  IS_NULL(lw_generator_new("game = 'tower'", NULL, &generator), "seed");
  IS_NULL(lw_generator_new("game = 'tower'", "0", NULL), "out");
  IS_NULL(lw_generator_with_packs("game = 'tower'", NULL, 1, "0", &generator), "packs");
  IS_NULL(lw_generator_with_packs("game = 'tower'", &no_pack, 1, "0", &generator), "packs[i]");
  IS_NULL(lw_level(NULL, 1, &(LwLevel *){0}), "generator");
  IS_NULL(lw_show(tower, NULL, &(LwLevel *){0}), "id");
  IS_NULL(lw_replay(tower, NULL, &(LwReplay){0}), "recording");
  IS_NULL(lw_stream_advance(NULL, 0, &(LwChange *){0}), "stream");
  IS_NULL(lw_climb_step(NULL, &(LwInput){0}, &(LwEvents){0}), "climb");
  IS_NULL(lw_climb_step(NULL, NULL, &(LwEvents){0}), "input");
  IS_NULL(lw_proof_next(NULL, &(LwInput){0}), "proof");
  IS_NULL(lw_attempt_submit(NULL, &(LwOutcome){0}), "attempt");
  IS_NULL(lw_draws_named(0, NULL, &(uint64_t){0}), "name");
  lw_free(NULL);
}

static void bad_input_is_refused(const LwGenerator *tower, const LwGenerator *adventure) {
  LwGenerator *none;
  refused(lw_generator_new("game = 'tower'", "caf\xe9", &none), LW_ERROR_KIND_ARGUMENT,
          "`seed` is not UTF-8 at byte 3");
  refused(lw_generator_new("game = 'tower'\nphysics.gravity = 0", "0", &none), LW_ERROR_KIND_RULES,
          "line 2: `physics.gravity`");
  refused(lw_level_json(tower, 0, &(LwText *){0}), LW_ERROR_KIND_LEVEL, "no level 0");
  refused(lw_show_json(tower, "42", &(LwText *){0}), LW_ERROR_KIND_ID, "not a level id");
  refused(lw_replay(tower, "[]", &(LwReplay){0}), LW_ERROR_KIND_RECORDING, "not a recording");
  refused(lw_setup(adventure, &(LwSetup){0}), LW_ERROR_KIND_ARGUMENT, "rules of a tower");
  refused(lw_stream_new(tower, 1, NAN, &(LwStream *){0}), LW_ERROR_KIND_ARGUMENT, "NaN");
}

static void an_attempt_is_judged(const LwGenerator *adventure) {
  LwLevel *level;
  LwAttempt *attempt;
  LwAttemptView *view;
  LwOutcome outcome;
  OK(lw_level(adventure, 1, &level));
  const LwMix *mix = level->round->mix;
  assert(mix && !level->tower && !level->round->gradient);
  refused(lw_attempt_new(adventure, level->id, 4, &attempt), LW_ERROR_KIND_ARGUMENT, "vision 4");
  OK(lw_attempt_new(adventure, level->id, LW_VISION_TRITANOPIA, &attempt));
  refused(lw_attempt_pick(attempt, 0, &outcome), LW_ERROR_KIND_ANSWER, "takes `slide`");
  for (uint32_t slider = 0; slider < mix->solution.count; slider++) {
    OK(lw_attempt_slide(attempt, slider, mix->solution.items[slider], &outcome));
    assert(!outcome.ended);
  }
  OK(lw_attempt_submit(attempt, &outcome));
  OK(lw_attempt_view(attempt, &view));
  lw_free(attempt);
  assert(outcome.passed && view->score == 100 && view->colour == mix->target);
  assert(view->sliders.items[0].track.items[mix->solution.items[0]] == mix->target);
  lw_free(view);
  lw_free(level);
}

static double speed_after(const LwGenerator *tower, LwInput input) {
  LwClimb *climb;
  LwState state;
  OK(lw_climb_new(tower, 1, &climb));
  OK(lw_climb_step(climb, &input, &(LwEvents){0}));
  OK(lw_climb_state(climb, &state));
  lw_free(climb);
  return state.vx;
}

static void tilt_and_movement(const LwGenerator *older) {
  LwGenerator *tower;
  LwMovement *movement;
  LwLevel *level;
  OK(lw_generator_new("game = 'tower'\ngenerator = 2\n[physics]\nsteering = 'analogue'\n"
                      "run_speed = 8\ncoast_drag = 30\nintegrator = 'trapezoid'",
                      "0", &tower));
  OK(lw_movement(tower, &movement));
  assert(movement->steering == LW_STEERING_ANALOGUE && movement->jump_heights.count == 0);
  assert(!movement->air.has_speed_up && movement->air.has_coast && movement->air.coast.drag == 30);
  lw_free(movement);
  OK(lw_level(tower, 1, &level));
  assert(level->tower->movement->ground.speed == 8);
  assert(level->tower->setup.integrator == LW_INTEGRATOR_TRAPEZOID);
  lw_free(level);
  assert(fabs(speed_after(tower, (LwInput){.tilt = -25}) + 2) < 1e-4);
  lw_free(tower);

  OK(lw_movement(older, &movement));
  assert(movement == NULL);
  /* An initialiser that lists the steering, the jump and the swap must still mean those. */
  assert(offsetof(LwInput, tilt) > offsetof(LwInput, swap));
}

static void a_ladder_gets_advice(void) {
  LwGenerator *tower;
  LwAdviceList *advice;
  OK(lw_generator_new("game = 'tower'\nspawn.sideways = 0", "0", &tower));
  OK(lw_advice(tower, "1-5", &advice));
  assert(advice->count > 0 && strstr(advice->items[0].message, "generator = 2"));
  lw_free(advice);
  lw_free(tower);
}

/* It frees the generator first. */
static void things_outlive_their_generator(LwGenerator *tower) {
  LwStream *stream;
  LwClimb *climb;
  LwChange *opening, *nothing;
  LwSpriteList *sprites;
  OK(lw_stream_new(tower, 7, 0, &stream));
  OK(lw_climb_new(tower, 7, &climb));
  lw_free(tower);
  OK(lw_stream_advance(stream, 0, &opening));
  OK(lw_stream_advance(stream, 0, &nothing));
  OK(lw_climb_sprites(climb, &sprites));
  lw_free(stream);
  lw_free(climb);
  assert(opening->level == 7 && nothing == NULL);
  assert(opening->platforms.items[0].x == sprites->items[0].x);
  assert(strcmp(sprites->items[0].kind, "static") == 0);
  lw_free(opening);
  lw_free(sprites);
}

static void a_run_goes_on(const LwGenerator *tower) {
  LwClimb *climb;
  LwStream *stream;
  LwText *checkpoint;
  LwChange *opening;
  OK(lw_resume_climb(tower, "{\"level\": 9, \"score\": 40}", &climb));
  OK(lw_climb_checkpoint(climb, &checkpoint));
  assert(strstr(checkpoint->text, "\"score\":40"));
  OK(lw_resume_stream(tower, checkpoint->text, 0, &stream));
  OK(lw_stream_advance(stream, 0, &opening));
  assert(opening->entered.count == 1 && opening->entered.items[0].level == 9);
  refused(lw_resume_climb(tower, "{}", &(LwClimb *){0}), LW_ERROR_KIND_ARGUMENT, "not a checkpoint");

  /* These work for a platform that neither blinks nor moves, too. */
  LwPlatform entry = opening->platforms.items[0];
  assert(entry.level == 9 && strcmp(entry.name, "plain") == 0 && !entry.has_blinking);
  assert(lw_is_solid(entry.blinking, 7) && lw_vertical_drop(entry.vertical_motion, 7) == 0);
  assert(!lw_is_solid((LwBlinking){.solid_ticks = 5, .period_ticks = 10, .phase_ticks = 1}, UINT64_MAX));
  lw_free(opening);
  lw_free(stream);
  lw_free(checkpoint);
  lw_free(climb);
}

int main(void) {
  LwGenerator *tower, *adventure;
  OK(lw_generator_new("game = 'tower'", "0", &tower));
  OK(lw_generator_new("\xef\xbb\xbfgame = 'adventure'\r\n", "0", &adventure));
  null_is_refused(tower);
  bad_input_is_refused(tower, adventure);
  an_attempt_is_judged(adventure);
  tilt_and_movement(tower);
  a_ladder_gets_advice();
  a_run_goes_on(tower);
  things_outlive_their_generator(tower);
  lw_free(adventure);
  puts("the C tests passed");
}
