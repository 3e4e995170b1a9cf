/* Own modes, saves, the verifier, recordings and the refresh. $SITE is a published folder. */
#undef NDEBUG
#include <assert.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "levelwright.h"

#define OK(call) assert((call) == NULL)

static const char *ADDRESS = "https://example.com";

static void refused(LwError *error, LwErrorKind kind) {
  assert(error && error->kind == kind);
  lw_free(error);
}

static const char *in_site(const char *path) {
  static char whole[4096];
  snprintf(whole, sizeof whole, "%s%s", getenv("SITE"), path);
  return whole;
}

static size_t read_file(const char *path, char *text, size_t room) {
  FILE *file = fopen(in_site(path), "rb");
  assert(file);
  size_t length = fread(text, 1, room - 1, file);
  fclose(file);
  text[length] = 0;
  return length;
}

static void an_own_mode_is_ended_paid_and_saved(void) {
  LwGenerator *game;
  LwSave *save, *other;
  LwAttempt *attempt;
  LwOutcome outcome;
  LwReward reward;
  int64_t best;
  OK(lw_adventure_new("game = 'adventure'\nmodes = [{ name = 'memory' }]", "0", NULL, 0, &game));
  remove(in_site("/save.json"));
  OK(lw_save_in_file(in_site("/save.json"), NULL, &save));
  OK(lw_save_start(save, game, 1, LW_VISION_NORMAL, &attempt));
  OK(lw_attempt_report(attempt, true, 1250, &outcome));
  OK(lw_save_settle(save, attempt, &reward));
  assert(outcome.ended && outcome.passed && reward.advanced && reward.coins == 10);
  refused(lw_save_settle(save, attempt, &reward), LW_ERROR_KIND_ANSWER);

  OK(lw_save_in_file(in_site("/save.json"), NULL, &other));
  OK(lw_save_best_score(other, 1, &best));
  assert(best == 1250);
  OK(lw_save_best_score(other, 2, &best));
  assert(best == -1);
  OK(lw_save_spend(save, 4, "hat"));
  refused(lw_save_set_data(other, "scarf"), LW_ERROR_KIND_SAVE);
  lw_free(other);
  refused(lw_save_from_json("{", &other), LW_ERROR_KIND_SAVE);
  lw_free(attempt);
  lw_free(save);
  lw_free(game);
}

static void a_day_is_cleared_and_two_devices_merge(void) {
  LwGenerator *golf;
  LwSave *phone, *tablet;
  LwAttempt *attempt;
  LwOutcome outcome;
  LwReward reward;
  LwStarReward stars;
  LwStreak streak;
  LwLevelResult result;
  uint64_t coins;
  uint32_t colour;
  bool is_new;
  OK(lw_adventure_new("game = 'adventure'\ngenerator = 2\ntiers = [{ name = 'calm', coins = 10 }]\n"
                      "[[modes]]\nname = 'golf'\n"
                      "rewards = { stars = [9, 6, 4], lower_is_better = true, star_coins = 2 }",
                      "0", NULL, 0, &golf));
  OK(lw_save_new(&phone));
  OK(lw_save_new(&tablet));
  OK(lw_save_start_day(phone, "daily", golf, "2027-01-02", LW_VISION_NORMAL, &attempt));
  OK(lw_attempt_report(attempt, true, 5, &outcome));
  OK(lw_save_settle(phone, attempt, &reward));
  OK(lw_attempt_star_reward(attempt, &stars));
  assert(reward.coins == 14 && stars.stars == 2 && stars.bonus_coins == 4);
  OK(lw_save_buy(phone, "hat", 12, "hat", &is_new));
  OK(lw_save_grant(tablet, "gift", 3, &is_new));
  OK(lw_save_skip(tablet, 1, 1));

  refused(lw_save_merge(tablet, phone, NULL), LW_ERROR_KIND_ARGUMENT);
  OK(lw_save_merge(tablet, phone, "hat"));
  OK(lw_save_buy(tablet, "hat", 12, NULL, &is_new));
  OK(lw_save_coins(tablet, &coins));
  OK(lw_save_streak(tablet, "daily", "2027-01-03", &streak));
  OK(lw_save_result(tablet, 1, &result));
  assert(!is_new && coins == 4 && streak.current == 1 && result.skipped && result.best_score == -1);
  OK(lw_daily_colour_under("2031-08-11", "0", 2, &colour));
  assert(colour == 0x4ccffb);
  lw_free(attempt);
  lw_free(tablet);
  lw_free(phone);
  lw_free(golf);
}

static void a_run_is_verified_recorded_and_replayed(void) {
  static LwInput inputs[3000];
  LwGenerator *tower, *per_tick;
  LwProof *proof;
  LwFaultList *faults;
  LwText *text;
  LwReplay replay;
  OK(lw_tower_new("game = 'tower'", "0", NULL, 0, &tower));
  OK(lw_verify(tower, 42, &faults));
  assert(faults->count == 0);
  lw_free(faults);
  OK(lw_tower_new("game = 'tower'\nphysics = { gravity = 0.5, jump_speed = 12 }", "0", NULL, 0, &per_tick));
  OK(lw_verify(per_tick, 43, &faults));
  assert(faults->count == 1 && faults->items[0].level == 43 && strstr(faults->items[0].reason, "per tick"));
  lw_free(faults);
  lw_free(per_tick);

  OK(lw_proof_new(tower, 1, &proof));
  for (size_t tick = 0; tick < 3000; tick++) OK(lw_proof_next(proof, &inputs[tick]));
  OK(lw_record(tower, "1", inputs, 3000, &text));
  OK(lw_replay(tower, text->text, &replay));
  assert(replay.cleared && replay.state.tick == 3000);
  lw_free(text);
  refused(lw_record(tower, "1", NULL, 3, &text), LW_ERROR_KIND_ARGUMENT);
  lw_free(proof);
  lw_free(tower);
}

/* Files stand in for a game's own HTTP. */
static void packs_are_refreshed(void) {
  static char key[256], body[65536];
  LwContent *content;
  LwRefresh *refresh;
  LwRequest *request;
  LwRefreshOutcome outcome;
  LwGenerator *built_in, *live;
  LwLevel *level;
  read_file("/levelwright.pub", key, sizeof key);
  OK(lw_content_new(ADDRESS, key, "Test", NULL, &content));
  OK(lw_content_start_refresh(content, &refresh));
  OK(lw_refresh_fail(refresh, "the connection was lost", true));
  for (OK(lw_refresh_request(refresh, &request)); request; OK(lw_refresh_request(refresh, &request))) {
    size_t length = read_file(request->url + strlen(ADDRESS), body, sizeof body);
    OK(lw_refresh_respond(refresh, 200, NULL, NULL, (const uint8_t *)body, length));
    lw_free(request);
  }
  OK(lw_refresh_finish(refresh, &outcome));
  assert(outcome == LW_REFRESH_OUTCOME_UPDATED);
  refused(lw_refresh_finish(refresh, &outcome), LW_ERROR_KIND_ARGUMENT);

  OK(lw_generator_new("game = 'adventure'", "0", &built_in));
  OK(lw_with_content(built_in, content, &live));
  OK(lw_level(live, 2, &level));
  assert(level->round->gradient);
  lw_free(level);
  lw_free(live);
  lw_free(built_in);
  lw_free(refresh);
  lw_free(content);
}

int main(void) {
  an_own_mode_is_ended_paid_and_saved();
  a_day_is_cleared_and_two_devices_merge();
  a_run_is_verified_recorded_and_replayed();
  packs_are_refreshed();
  puts("the C tests of progress passed");
}
