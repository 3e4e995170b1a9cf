/* Levelwright's C interface. `cargo xtask c` generates this file.
 *
 * Ownership  A pointer that a function returns, or writes to `out`, is yours: pass it once to
 *            lw_free. All that it points to lives until then. Arguments are only borrowed, and
 *            things may be freed in any order.
 * Errors     A function returns NULL, or an error and then `out` is zeroed.
 * Arguments  Text is UTF-8 and ends with a zero byte. NULL and invalid UTF-8 are errors.
 * Threads    Any function may be called from any thread. Free nothing that is in use.
 */

#ifndef LEVELWRIGHT_H
#define LEVELWRIGHT_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

// Which input an error is about.
enum LwErrorKind
#if defined(__cplusplus) || __STDC_VERSION__ >= 202311L
  : uint8_t
#endif // defined(__cplusplus) || __STDC_VERSION__ >= 202311L
 {
  // A rules file or a pack.
  LW_ERROR_KIND_RULES,
  // A level number.
  LW_ERROR_KIND_LEVEL,
  // A level id.
  LW_ERROR_KIND_ID,
  // A recording of a climb.
  LW_ERROR_KIND_RECORDING,
  // A player's answer or move.
  LW_ERROR_KIND_ANSWER,
  // Any other argument.
  LW_ERROR_KIND_ARGUMENT,
  // A fault in this library.
  LW_ERROR_KIND_INTERNAL,
};
#ifndef __cplusplus
#if __STDC_VERSION__ >= 202311L
typedef enum LwErrorKind LwErrorKind;
#else
typedef uint8_t LwErrorKind;
#endif // __STDC_VERSION__ >= 202311L
#endif // __cplusplus

// One of the two layers. The front one is solid at the start.
enum LwLayer
#if defined(__cplusplus) || __STDC_VERSION__ >= 202311L
  : uint8_t
#endif // defined(__cplusplus) || __STDC_VERSION__ >= 202311L
 {
  LW_LAYER_FRONT,
  LW_LAYER_BACK,
};
#ifndef __cplusplus
#if __STDC_VERSION__ >= 202311L
typedef enum LwLayer LwLayer;
#else
typedef uint8_t LwLayer;
#endif // __STDC_VERSION__ >= 202311L
#endif // __cplusplus

// How a platform behaves.
enum LwPlatformKind
#if defined(__cplusplus) || __STDC_VERSION__ >= 202311L
  : uint8_t
#endif // defined(__cplusplus) || __STDC_VERSION__ >= 202311L
 {
  LW_PLATFORM_KIND_STATIC,
  LW_PLATFORM_KIND_FALLING,
  LW_PLATFORM_KIND_MOVING,
};
#ifndef __cplusplus
#if __STDC_VERSION__ >= 202311L
typedef enum LwPlatformKind LwPlatformKind;
#else
typedef uint8_t LwPlatformKind;
#endif // __STDC_VERSION__ >= 202311L
#endif // __cplusplus

// How a spawn places platforms.
enum LwMethod
#if defined(__cplusplus) || __STDC_VERSION__ >= 202311L
  : uint8_t
#endif // defined(__cplusplus) || __STDC_VERSION__ >= 202311L
 {
  LW_METHOD_SINGLE,
  LW_METHOD_PAIR,
  LW_METHOD_RUN,
  LW_METHOD_FALLING,
  LW_METHOD_MOVING,
};
#ifndef __cplusplus
#if __STDC_VERSION__ >= 202311L
typedef enum LwMethod LwMethod;
#else
typedef uint8_t LwMethod;
#endif // __STDC_VERSION__ >= 202311L
#endif // __cplusplus

// What a parameter holds.
enum LwParameterKind
#if defined(__cplusplus) || __STDC_VERSION__ >= 202311L
  : uint8_t
#endif // defined(__cplusplus) || __STDC_VERSION__ >= 202311L
 {
  LW_PARAMETER_KIND_BOOLEAN,
  LW_PARAMETER_KIND_INTEGER,
  LW_PARAMETER_KIND_NUMBER,
  LW_PARAMETER_KIND_CHOICE,
};
#ifndef __cplusplus
#if __STDC_VERSION__ >= 202311L
typedef enum LwParameterKind LwParameterKind;
#else
typedef uint8_t LwParameterKind;
#endif // __STDC_VERSION__ >= 202311L
#endif // __cplusplus

// What ended a run.
enum LwEnding
#if defined(__cplusplus) || __STDC_VERSION__ >= 202311L
  : uint8_t
#endif // defined(__cplusplus) || __STDC_VERSION__ >= 202311L
 {
  LW_ENDING_NONE,
  LW_ENDING_FELL,
  LW_ENDING_ENEMY,
};
#ifndef __cplusplus
#if __STDC_VERSION__ >= 202311L
typedef enum LwEnding LwEnding;
#else
typedef uint8_t LwEnding;
#endif // __STDC_VERSION__ >= 202311L
#endif // __cplusplus

// What a sprite is.
enum LwRole
#if defined(__cplusplus) || __STDC_VERSION__ >= 202311L
  : uint8_t
#endif // defined(__cplusplus) || __STDC_VERSION__ >= 202311L
 {
  LW_ROLE_PLATFORM,
  LW_ROLE_PICKUP,
  LW_ROLE_ENEMY,
};
#ifndef __cplusplus
#if __STDC_VERSION__ >= 202311L
typedef enum LwRole LwRole;
#else
typedef uint8_t LwRole;
#endif // __STDC_VERSION__ >= 202311L
#endif // __cplusplus

// Which of velocity and position a tick updates first.
enum LwIntegrator
#if defined(__cplusplus) || __STDC_VERSION__ >= 202311L
  : uint8_t
#endif // defined(__cplusplus) || __STDC_VERSION__ >= 202311L
 {
  LW_INTEGRATOR_VELOCITY_FIRST,
  LW_INTEGRATOR_POSITION_FIRST,
};
#ifndef __cplusplus
#if __STDC_VERSION__ >= 202311L
typedef enum LwIntegrator LwIntegrator;
#else
typedef uint8_t LwIntegrator;
#endif // __STDC_VERSION__ >= 202311L
#endif // __cplusplus

// What starts a jump.
enum LwJump
#if defined(__cplusplus) || __STDC_VERSION__ >= 202311L
  : uint8_t
#endif // defined(__cplusplus) || __STDC_VERSION__ >= 202311L
 {
  LW_JUMP_BOUNCE,
  LW_JUMP_BUTTON,
};
#ifndef __cplusplus
#if __STDC_VERSION__ >= 202311L
typedef enum LwJump LwJump;
#else
typedef uint8_t LwJump;
#endif // __STDC_VERSION__ >= 202311L
#endif // __cplusplus

// What happens at the world's sides.
enum LwEdges
#if defined(__cplusplus) || __STDC_VERSION__ >= 202311L
  : uint8_t
#endif // defined(__cplusplus) || __STDC_VERSION__ >= 202311L
 {
  LW_EDGES_WRAP,
  LW_EDGES_WALLS,
};
#ifndef __cplusplus
#if __STDC_VERSION__ >= 202311L
typedef enum LwEdges LwEdges;
#else
typedef uint8_t LwEdges;
#endif // __STDC_VERSION__ >= 202311L
#endif // __cplusplus

// A kind of colour vision.
enum LwVision
#if defined(__cplusplus) || __STDC_VERSION__ >= 202311L
  : uint8_t
#endif // defined(__cplusplus) || __STDC_VERSION__ >= 202311L
 {
  LW_VISION_NORMAL,
  LW_VISION_PROTANOPIA,
  LW_VISION_DEUTERANOPIA,
  LW_VISION_TRITANOPIA,
};
#ifndef __cplusplus
#if __STDC_VERSION__ >= 202311L
typedef enum LwVision LwVision;
#else
typedef uint8_t LwVision;
#endif // __STDC_VERSION__ >= 202311L
#endif // __cplusplus

// The player's state in one try. To retry, start another.
typedef struct LwAttempt LwAttempt;

// One run up the tower, as a fixed-tick simulation.
typedef struct LwClimb LwClimb;

// Gives any level of one game.
typedef struct LwGenerator LwGenerator;

// The inputs that climb the tower for ever.
typedef struct LwProof LwProof;

// Adds the tower above the player and drops it below, in constant memory.
typedef struct LwStream LwStream;

// What went wrong.
typedef struct LwError {
  // Says what to do, and starts with the line if the mistake is in rules or a pack.
  const char *message;
  LwErrorKind kind;
} LwError;

// How an attempt ended. It is all zeros until then.
typedef struct LwOutcome {
  double seconds;
  // From 0 to 100 in the built-in puzzles.
  uint32_t score;
  bool ended;
  bool passed;
  // Whether a Rush ran out of time.
  bool timed_out;
} LwOutcome;

// Items in a row. With a count of 0, `items` must not be read.
typedef struct LwU32List {
  const uint32_t *items;
  size_t count;
} LwU32List;

// One slider, from 0 to `steps`.
typedef struct LwSlider {
  // The colour that each position would give, with the other sliders left where they are.
  struct LwU32List track;
  uint32_t position;
  uint32_t steps;
} LwSlider;

// Items in a row. With a count of 0, `items` must not be read.
typedef struct LwSliderList {
  const struct LwSlider *items;
  size_t count;
} LwSliderList;

// An attempt as it stands: all that a screen needs beside the level.
typedef struct LwAttemptView {
  // The time taken so far.
  double seconds;
  // The time left in a Rush, or infinity.
  double seconds_left;
  struct LwOutcome outcome;
  struct LwSliderList sliders;
  // The tiles or options, in their present order.
  struct LwU32List tiles;
  // The colour that the sliders give, if there are any.
  uint32_t colour;
  // The final score, or what handing in now would score.
  uint32_t score;
} LwAttemptView;

// A place for the player's feet, on the front layer.
typedef struct LwSpot {
  double x;
  double y;
} LwSpot;

// A path from side to side and back. What stays put has a period of 0, and its `x` at both ends.
typedef struct LwMotion {
  double from_x;
  double to_x;
  uint32_t period_ticks;
  uint32_t phase_ticks;
} LwMotion;

// The timing of a falling platform. It is all zeros for any other.
typedef struct LwFalling {
  // It stays solid for this many ticks after it is landed on.
  int64_t hold_ticks;
  // It is then gone for this many, or for good if this is -1.
  int64_t return_ticks;
} LwFalling;

// Something to land on. `x` is its centre or the middle of its path, and `y` its top surface.
typedef struct LwPlatform {
  double x;
  double y;
  double width;
  double height;
  struct LwMotion motion;
  struct LwFalling falling;
  // Unique among the objects of its level, or of its stream.
  uint32_t id;
  // Which spawn of its level made it, from 0.
  uint32_t spawn;
  LwLayer layer;
  LwPlatformKind kind;
  LwMethod method;
} LwPlatform;

// Items in a row. With a count of 0, `items` must not be read.
typedef struct LwPlatformList {
  const struct LwPlatform *items;
  size_t count;
} LwPlatformList;

// Something to collect, while its layer is in front. `x` and `y` are its centre.
typedef struct LwPickup {
  double x;
  double y;
  double width;
  double height;
  struct LwMotion motion;
  // The name of its kind in the rules.
  const char *kind;
  // Its kind's properties in the rules, as a JSON object.
  const char *properties;
  uint32_t id;
  int32_t points;
  LwLayer layer;
} LwPickup;

// Items in a row. With a count of 0, `items` must not be read.
typedef struct LwPickupList {
  const struct LwPickup *items;
  size_t count;
} LwPickupList;

// Something that ends the run at a touch. `x` and `y` are its centre.
typedef struct LwEnemy {
  double x;
  double y;
  double width;
  double height;
  struct LwMotion motion;
  // The name of its kind in the rules.
  const char *kind;
  // Its kind's properties in the rules, as a JSON object.
  const char *properties;
  uint32_t id;
} LwEnemy;

// Items in a row. With a count of 0, `items` must not be read.
typedef struct LwEnemyList {
  const struct LwEnemy *items;
  size_t count;
} LwEnemyList;

// One stretch of the tower. `x` is from the world's left edge, and `y` up from this level's floor.
typedef struct LwTowerLevel {
  // From this level's floor to the next one's.
  double height;
  // Where the climb starts: the middle of the first platform.
  struct LwSpot entry;
  // Where it ends: the next level's entry.
  struct LwSpot exit;
  struct LwPlatformList platforms;
  struct LwPickupList pickups;
  struct LwEnemyList enemies;
} LwTowerLevel;

// Blend the sources to reach the target. Each has a slider from 0 to `steps`.
typedef struct LwMix {
  // The points lost for each unit of CIEDE2000.
  double penalty;
  struct LwU32List sources;
  struct LwU32List start;
  struct LwU32List solution;
  uint32_t target;
  uint32_t pass_score;
  uint32_t steps;
} LwMix;

// Reach the target with hue (0 to `hue_steps`), saturation and value (0 to `steps`).
typedef struct LwMatch {
  // The points lost for each unit of CIEDE2000.
  double penalty;
  struct LwU32List start;
  struct LwU32List solution;
  uint32_t target;
  uint32_t pass_score;
  // The time limit of a Rush, or 0.
  uint32_t seconds;
  uint32_t hue_steps;
  uint32_t steps;
} LwMatch;

// Find the one tile that differs. They run row by row.
typedef struct LwOddOneOut {
  struct LwU32List tiles;
  uint32_t columns;
  uint32_t answer;
} LwOddOneOut;

// Put the tiles in order. Those whose indices are in `fixed` cannot move.
typedef struct LwGradient {
  struct LwU32List tiles;
  struct LwU32List solution;
  struct LwU32List fixed;
} LwGradient;

// Pick the target among the options.
typedef struct LwWhichOne {
  struct LwU32List options;
  uint32_t target;
  uint32_t answer;
} LwWhichOne;

// One parameter of a mode of your own.
typedef struct LwParameter {
  // A number, an integer, or 0 or 1 for a boolean.
  double number;
  const char *name;
  // The name that a weighted choice drew, or NULL.
  const char *choice;
  LwParameterKind kind;
} LwParameter;

// Items in a row. With a count of 0, `items` must not be read.
typedef struct LwParameterList {
  const struct LwParameter *items;
  size_t count;
} LwParameterList;

// What an adventure level holds. All its puzzles but one are NULL. Colours are 0xrrggbb.
typedef struct LwRound {
  const char *mode;
  // Such as `rush`, or NULL.
  const char *variant;
  const char *tier;
  const struct LwMix *mix;
  const struct LwMatch *matching;
  const struct LwOddOneOut *odd_one_out;
  const struct LwGradient *gradient;
  const struct LwWhichOne *which_one;
  // The parameters of a mode of your own, sorted by name.
  const struct LwParameterList *own;
  // What the first clear pays.
  uint32_t coins;
} LwRound;

// A level as plain structs. One of `tower` and `round` is NULL.
typedef struct LwLevel {
  // Names this level for good.
  const char *id;
  uint64_t seed;
  uint64_t number;
  const struct LwTowerLevel *tower;
  const struct LwRound *round;
} LwLevel;

// Text that is yours to free.
typedef struct LwText {
  const char *text;
} LwText;

// What the player does during one tick.
typedef struct LwInput {
  // Below 0 for left, above 0 for right.
  int8_t steer;
  // Whether the jump button is down. A bouncing game ignores it.
  bool jump;
  // Swaps the layers. Set it for one tick.
  bool swap;
} LwInput;

// What happened during one tick, for sounds and effects.
typedef struct LwEvents {
  // The id of the platform that the player landed on, or -1.
  int64_t landed;
  // How many pickups were taken.
  uint32_t collected;
  bool jumped;
  bool swapped;
  // Whether the player landed in a higher level than before.
  bool new_level;
  LwEnding ended;
} LwEvents;

// Where a run stands. Heights are measured from `origin`, which rises to keep them small.
typedef struct LwState {
  // The ticks since the run began: the clock of everything that moves.
  uint64_t tick;
  // The player's centre.
  double x;
  // The player's feet.
  double y;
  double vx;
  double vy;
  // The view's bottom edge.
  double camera;
  // How far above the start `y` = 0 is.
  double origin;
  // The farthest above the start that the player has been.
  double height;
  // The highest level that the player has landed in.
  uint64_t level;
  int64_t score;
  uint32_t pickups;
  bool standing;
  // The layer that is solid now.
  LwLayer front;
  LwEnding ended;
} LwState;

// How a recording ends.
typedef struct LwReplay {
  struct LwState state;
  // Whether the player landed above the recording's last level.
  bool cleared;
} LwReplay;

// One thing to draw.
typedef struct LwSprite {
  // Its centre at this tick.
  double x;
  // The top of a platform, and the centre of anything else.
  double y;
  double width;
  double height;
  // The ticks since a falling platform dropped away, or -1.
  int64_t gone_ticks;
  // `static`, `falling` or `moving` for a platform, or else the name of its kind in the rules.
  const char *kind;
  // The same from tick to tick, and unique in the run.
  uint32_t id;
  LwRole role;
  // A platform or pickup counts while this is the state's `front`. An enemy always does.
  LwLayer layer;
  // Whether a platform has been landed on and is about to drop.
  bool shaking;
} LwSprite;

// Items in a row. With a count of 0, `items` must not be read.
typedef struct LwSpriteList {
  const struct LwSprite *items;
  size_t count;
} LwSpriteList;

// What is the same at every level, with defaults filled in, in the rules' units and in seconds.
typedef struct LwSetup {
  double ticks_per_second;
  double gravity;
  double fall_gravity;
  // Infinity if there is no limit.
  double max_fall_speed;
  double jump_speed;
  // How high a jump gets, tick by tick.
  double jump_height;
  double run_speed;
  // Infinity if running starts and stops at once.
  double run_acceleration;
  double width;
  double view_height;
  // How far up the view the player's feet get before the camera follows.
  double camera_height;
  double player_width;
  double player_height;
  LwIntegrator integrator;
  LwJump jump;
  LwEdges edges;
  // 2, or 1 when there is no swap.
  uint8_t layers;
} LwSetup;

// What came and went. New objects have `y` from the new origin.
typedef struct LwChange {
  // How far the origin rose. First subtract it from every height that the game already has.
  double shift;
  // The level that the player is in.
  uint64_t level;
  // The ids of what is now out of sight below.
  struct LwU32List removed;
  struct LwPlatformList platforms;
  struct LwPickupList pickups;
  struct LwEnemyList enemies;
} LwChange;

#ifdef __cplusplus
extern "C" {
#endif // __cplusplus

// Starts the level with this id, scored as someone with that `LwVision` sees it.
struct LwError *lw_attempt_new(const struct LwGenerator *generator,
                               const char *id,
                               uint8_t vision,
                               struct LwAttempt **out);

// Moves a slider of a Mix or a Match. In this and the other moves, an error changes nothing.
struct LwError *lw_attempt_slide(const struct LwAttempt *attempt,
                                 uint32_t slider,
                                 uint32_t position,
                                 struct LwOutcome *out);

// Swaps two tiles of a Gradient.
struct LwError *lw_attempt_swap(const struct LwAttempt *attempt,
                                uint32_t first,
                                uint32_t second,
                                struct LwOutcome *out);

// Hands in a Mix, a Match or a Gradient as it stands.
struct LwError *lw_attempt_submit(const struct LwAttempt *attempt, struct LwOutcome *out);

// Answers an Odd One Out or a Which One.
struct LwError *lw_attempt_pick(const struct LwAttempt *attempt,
                                uint32_t index,
                                struct LwOutcome *out);

// Lets time pass. A Rush fails when it reaches its limit.
struct LwError *lw_attempt_wait(const struct LwAttempt *attempt,
                                double seconds,
                                struct LwOutcome *out);

// The attempt as it stands.
struct LwError *lw_attempt_view(const struct LwAttempt *attempt, struct LwAttemptView **out);

// The address of a named decision in the level with this id. It is also 64 random bits.
//
// It is the same on every platform, and apart from the generator's own draws.
struct LwError *lw_draws(const char *id, const char *name, uint64_t *out);

// The address of a named part of a decision.
struct LwError *lw_draws_named(uint64_t draws, const char *name, uint64_t *out);

// The address of one of many like decisions.
uint64_t lw_draws_at(uint64_t draws, uint64_t index);

// A number from 0 up to, but not including, 1.
double lw_draws_unit(uint64_t draws);

// An integer from `low` to `high`, both included. A reversed range gives `low`.
int64_t lw_draws_integer(uint64_t draws, int64_t low, int64_t high);

// Checks and prepares the text of a rules file. The seed is an integer in decimal, or any text.
struct LwError *lw_generator_new(const char *rules, const char *seed, struct LwGenerator **out);

// The same, under the texts of some packs. A later pack wins. With none, `packs` may be NULL.
struct LwError *lw_generator_with_packs(const char *rules,
                                        const char *const *packs,
                                        size_t pack_count,
                                        const char *seed,
                                        struct LwGenerator **out);

// The level with this number, from 1 to 10^12.
struct LwError *lw_level(const struct LwGenerator *generator, uint64_t level, struct LwLevel **out);

// The same, as the JSON that the command line prints.
struct LwError *lw_level_json(const struct LwGenerator *generator,
                              uint64_t level,
                              struct LwText **out);

// The level that an id names, under the id's own seed. It is never a different level.
struct LwError *lw_show(const struct LwGenerator *generator, const char *id, struct LwLevel **out);

// The same, as JSON.
struct LwError *lw_show_json(const struct LwGenerator *generator,
                             const char *id,
                             struct LwText **out);

// A level's id, without making the level.
struct LwError *lw_level_id(const struct LwGenerator *generator,
                            uint64_t level,
                            struct LwText **out);

// A hash of a level's content that stays the same in every later release.
struct LwError *lw_content_hash(const struct LwGenerator *generator, uint64_t level, uint64_t *out);

// The game that the rules are for: `tower` or `adventure`.
struct LwError *lw_game(const struct LwGenerator *generator, struct LwText **out);

// Frees anything that this library gave you. NULL is allowed.
void lw_free(void *owned);

// Starts a run on a level's entry.
struct LwError *lw_climb_new(const struct LwGenerator *generator,
                             uint64_t level,
                             struct LwClimb **out);

// Plays one tick. Once the run has ended, nothing changes.
struct LwError *lw_climb_step(const struct LwClimb *climb,
                              const struct LwInput *input,
                              struct LwEvents *out);

// Where the run stands.
struct LwError *lw_climb_state(const struct LwClimb *climb, struct LwState *out);

// The inputs for a climb that starts at the same level.
struct LwError *lw_proof_new(const struct LwGenerator *generator,
                             uint64_t level,
                             struct LwProof **out);

// The next tick's input.
struct LwError *lw_proof_next(const struct LwProof *proof, struct LwInput *out);

// Plays the text of a recording through the simulation, under the recording's own seed.
struct LwError *lw_replay(const struct LwGenerator *generator,
                          const char *recording,
                          struct LwReplay *out);

// An object's centre, at a time in ticks since the run began. Fractions are for drawing.
double lw_motion_x(struct LwMotion motion, double tick);

// Everything in view, or within a quarter of a view of it.
struct LwError *lw_climb_sprites(const struct LwClimb *climb, struct LwSpriteList **out);

// The physics, world and player that a tower's levels are made for.
struct LwError *lw_setup(const struct LwGenerator *generator, struct LwSetup *out);

// A stream whose origin starts at a level's floor.
//
// It changes each time the player has climbed `every`, or a quarter of a view if that is 0.
struct LwError *lw_stream_new(const struct LwGenerator *generator,
                              uint64_t level,
                              double every,
                              struct LwStream **out);

// Tells the stream where the player's feet are, from the current origin.
//
// The first call gives the opening window. Most later calls give NULL: nothing changed.
struct LwError *lw_stream_advance(const struct LwStream *stream,
                                  double player_y,
                                  struct LwChange **out);

#ifdef __cplusplus
}  // extern "C"
#endif  // __cplusplus

#endif  /* LEVELWRIGHT_H */
