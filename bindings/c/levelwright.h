/* Levelwright's C interface. `cargo xtask c` generates this file.
 *
 * Ownership  A pointer that a function returns, or writes to `out`, is yours: pass it once to
 *            lw_free. All that it points to lives until then. Arguments are only borrowed, and
 *            things may be freed in any order.
 * Errors     A function returns NULL, or an error and then `out` is zeroed.
 * Arguments  Text is UTF-8 and ends with a zero byte. NULL and invalid UTF-8 are errors.
 * Values     A colour is 0xrrggbb. `steer` is below 0 for left, and above 0 for right. A seed is
 *            given as text: an integer in decimal, or any other words.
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
  // Published content: a manifest, a key or a download.
  LW_ERROR_KIND_CONTENT,
  // A player's save.
  LW_ERROR_KIND_SAVE,
};
#ifndef __cplusplus
#if __STDC_VERSION__ >= 202311L
typedef enum LwErrorKind LwErrorKind;
#else
typedef uint8_t LwErrorKind;
#endif // __STDC_VERSION__ >= 202311L
#endif // __cplusplus

// One of the two layers.
enum LwLayer
#if defined(__cplusplus) || __STDC_VERSION__ >= 202311L
  : uint8_t
#endif // defined(__cplusplus) || __STDC_VERSION__ >= 202311L
 {
  // Solid at the start.
  LW_LAYER_FRONT,
  // Solid after one swap.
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
  // Stays put.
  LW_PLATFORM_KIND_STATIC,
  // Drops away once it is landed on.
  LW_PLATFORM_KIND_FALLING,
  // Travels sideways, or up and down.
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
  // One platform.
  LW_METHOD_SINGLE,
  // One on each layer, at the same height.
  LW_METHOD_PAIR,
  // Several, one above another, on one layer.
  LW_METHOD_RUN,
  // A falling platform, and perhaps an alternative.
  LW_METHOD_FALLING,
  // A moving platform, and perhaps an alternative.
  LW_METHOD_MOVING,
  // All the platforms of a hand-made piece.
  LW_METHOD_PIECE,
};
#ifndef __cplusplus
#if __STDC_VERSION__ >= 202311L
typedef enum LwMethod LwMethod;
#else
typedef uint8_t LwMethod;
#endif // __STDC_VERSION__ >= 202311L
#endif // __cplusplus

// What an `Unlock` opens.
enum LwUnlockKind
#if defined(__cplusplus) || __STDC_VERSION__ >= 202311L
  : uint8_t
#endif // defined(__cplusplus) || __STDC_VERSION__ >= 202311L
 {
  // A mode, such as `gradient`.
  LW_UNLOCK_KIND_MODE,
  // A mode's variant, such as `rush`.
  LW_UNLOCK_KIND_VARIANT,
  // A tier, such as `hard`.
  LW_UNLOCK_KIND_TIER,
};
#ifndef __cplusplus
#if __STDC_VERSION__ >= 202311L
typedef enum LwUnlockKind LwUnlockKind;
#else
typedef uint8_t LwUnlockKind;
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

// Why a published pack is not in force.
enum LwSkipReason
#if defined(__cplusplus) || __STDC_VERSION__ >= 202311L
  : uint8_t
#endif // defined(__cplusplus) || __STDC_VERSION__ >= 202311L
 {
  // It was verified against other rules, or on top of other packs.
  LW_SKIP_REASON_OTHER_RULES,
  // It needs a newer release.
  LW_SKIP_REASON_NEWER_FORMAT,
  // The stored copy is damaged. The next refresh replaces it.
  LW_SKIP_REASON_DAMAGED,
};
#ifndef __cplusplus
#if __STDC_VERSION__ >= 202311L
typedef enum LwSkipReason LwSkipReason;
#else
typedef uint8_t LwSkipReason;
#endif // __STDC_VERSION__ >= 202311L
#endif // __cplusplus

// What a refresh found.
enum LwRefreshOutcome
#if defined(__cplusplus) || __STDC_VERSION__ >= 202311L
  : uint8_t
#endif // defined(__cplusplus) || __STDC_VERSION__ >= 202311L
 {
  // There is a newer version, or damaged packs were replaced. Apply the content again.
  LW_REFRESH_OUTCOME_UPDATED,
  // The content was up to date.
  LW_REFRESH_OUTCOME_UNCHANGED,
  // The host sent an older version, as a CDN does for a while. The newer one is kept.
  LW_REFRESH_OUTCOME_STALE,
};
#ifndef __cplusplus
#if __STDC_VERSION__ >= 202311L
typedef enum LwRefreshOutcome LwRefreshOutcome;
#else
typedef uint8_t LwRefreshOutcome;
#endif // __STDC_VERSION__ >= 202311L
#endif // __cplusplus

// Why some levels do not keep to `[pacing]`.
enum LwBreakCause
#if defined(__cplusplus) || __STDC_VERSION__ >= 202311L
  : uint8_t
#endif // defined(__cplusplus) || __STDC_VERSION__ >= 202311L
 {
  // A revision or pack starts or stops there. It changes no level that it does not cover.
  LW_BREAK_CAUSE_EDGE,
  // The limit is a default, and gives way to the weights.
  LW_BREAK_CAUSE_GIVES_WAY,
  // A guarantee is broken.
  LW_BREAK_CAUSE_FAULT,
};
#ifndef __cplusplus
#if __STDC_VERSION__ >= 202311L
typedef enum LwBreakCause LwBreakCause;
#else
typedef uint8_t LwBreakCause;
#endif // __STDC_VERSION__ >= 202311L
#endif // __cplusplus

// Which of velocity and position a tick updates first.
enum LwIntegrator
#if defined(__cplusplus) || __STDC_VERSION__ >= 202311L
  : uint8_t
#endif // defined(__cplusplus) || __STDC_VERSION__ >= 202311L
 {
  // Semi-implicit Euler, as most engines use.
  LW_INTEGRATOR_VELOCITY_FIRST,
  // Explicit Euler.
  LW_INTEGRATOR_POSITION_FIRST,
  // The mean of the speeds before and after, which is exact under a steady acceleration.
  LW_INTEGRATOR_TRAPEZOID,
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
  // Every landing.
  LW_JUMP_BOUNCE,
  // A button, while standing.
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
  // The player leaves by one side and comes back by the other.
  LW_EDGES_WRAP,
  // The player stops.
  LW_EDGES_WALLS,
};
#ifndef __cplusplus
#if __STDC_VERSION__ >= 202311L
typedef enum LwEdges LwEdges;
#else
typedef uint8_t LwEdges;
#endif // __STDC_VERSION__ >= 202311L
#endif // __cplusplus

// What the player steers with.
enum LwSteering
#if defined(__cplusplus) || __STDC_VERSION__ >= 202311L
  : uint8_t
#endif // defined(__cplusplus) || __STDC_VERSION__ >= 202311L
 {
  // Left, right or neither.
  LW_STEERING_KEYS,
  // A stick or a tilted phone, which can ask for any share of the top speed.
  LW_STEERING_ANALOGUE,
};
#ifndef __cplusplus
#if __STDC_VERSION__ >= 202311L
typedef enum LwSteering LwSteering;
#else
typedef uint8_t LwSteering;
#endif // __STDC_VERSION__ >= 202311L
#endif // __cplusplus

// What a piece of advice is about.
enum LwAdviceKind
#if defined(__cplusplus) || __STDC_VERSION__ >= 202311L
  : uint8_t
#endif // defined(__cplusplus) || __STDC_VERSION__ >= 202311L
 {
  // The share of levels that can be cleared by waiting, jumping and swapping alone.
  LW_ADVICE_KIND_NO_STEERING,
  // The share of hops that go straight up.
  LW_ADVICE_KIND_STRAIGHT_HOPS,
  // The enemies for each platform.
  LW_ADVICE_KIND_FEW_ENEMIES,
  // The pickups for each platform.
  LW_ADVICE_KIND_FEW_PICKUPS,
  // The share of spawns that are pairs.
  LW_ADVICE_KIND_FEW_PAIRS,
  // The share of falling and moving spawns that have an alternative.
  LW_ADVICE_KIND_FEW_FORKS,
  // The mean length of a moving platform's path.
  LW_ADVICE_KIND_SHORT_PATHS,
  // The share of enemies that patrol, among the kinds that have a `travel`.
  LW_ADVICE_KIND_STILL_ENEMIES,
  // The mean length of an enemy's patrol.
  LW_ADVICE_KIND_SHORT_PATROLS,
};
#ifndef __cplusplus
#if __STDC_VERSION__ >= 202311L
typedef enum LwAdviceKind LwAdviceKind;
#else
typedef uint8_t LwAdviceKind;
#endif // __STDC_VERSION__ >= 202311L
#endif // __cplusplus

// What ends a run.
enum LwEnding
#if defined(__cplusplus) || __STDC_VERSION__ >= 202311L
  : uint8_t
#endif // defined(__cplusplus) || __STDC_VERSION__ >= 202311L
 {
  LW_ENDING_NONE,
  // The player fell out of view.
  LW_ENDING_FELL,
  // The player touched an enemy.
  LW_ENDING_ENEMY,
};
#ifndef __cplusplus
#if __STDC_VERSION__ >= 202311L
typedef enum LwEnding LwEnding;
#else
typedef uint8_t LwEnding;
#endif // __STDC_VERSION__ >= 202311L
#endif // __cplusplus

// What a `Sprite` is.
enum LwRole
#if defined(__cplusplus) || __STDC_VERSION__ >= 202311L
  : uint8_t
#endif // defined(__cplusplus) || __STDC_VERSION__ >= 202311L
 {
  // A platform.
  LW_ROLE_PLATFORM,
  // A pickup that has not been taken.
  LW_ROLE_PICKUP,
  // An enemy.
  LW_ROLE_ENEMY,
};
#ifndef __cplusplus
#if __STDC_VERSION__ >= 202311L
typedef enum LwRole LwRole;
#else
typedef uint8_t LwRole;
#endif // __STDC_VERSION__ >= 202311L
#endif // __cplusplus

// A kind of colour vision.
enum LwVision
#if defined(__cplusplus) || __STDC_VERSION__ >= 202311L
  : uint8_t
#endif // defined(__cplusplus) || __STDC_VERSION__ >= 202311L
 {
  // All three kinds of cone.
  LW_VISION_NORMAL,
  // No long-wave cones: reds darken, and pass for greens.
  LW_VISION_PROTANOPIA,
  // No medium-wave cones: greens pass for reds.
  LW_VISION_DEUTERANOPIA,
  // No short-wave cones: blues pass for greens, and yellows for pinks.
  LW_VISION_TRITANOPIA,
};
#ifndef __cplusplus
#if __STDC_VERSION__ >= 202311L
typedef enum LwVision LwVision;
#else
typedef uint8_t LwVision;
#endif // __STDC_VERSION__ >= 202311L
#endif // __cplusplus

// One try at a level: its sliders, its tiles and its timer.
typedef struct LwAttempt LwAttempt;

// One run up the tower, as a fixed-tick simulation. Forward input, and draw the scene.
typedef struct LwClimb LwClimb;

// The last good packs from one source, all checked. Play from them at once, and refresh meanwhile.
typedef struct LwContent LwContent;

// Gives any level of a game at once.
typedef struct LwGenerator LwGenerator;

// The inputs that climb the tower for ever, one for each tick.
typedef struct LwProof LwProof;

// One refresh. Make each request that it asks for and give it the reply, and then finish it.
typedef struct LwRefresh LwRefresh;

// Progress that outlives updates: a cleared level stays the level that this player cleared.
typedef struct LwSave LwSave;

// Adds the tower above the player and drops it below, for a game that runs its own physics.
typedef struct LwStream LwStream;

// What went wrong.
typedef struct LwError {
  // Says what to do, and starts with the line if the mistake is in rules or a pack.
  const char *message;
  LwErrorKind kind;
} LwError;

// Items in a row. With a count of 0, `items` must not be read.
typedef struct LwU32List {
  const uint32_t *items;
  size_t count;
} LwU32List;

// A path from side to side and back, at a steady speed.
typedef struct LwMotion {
  // The centre at the left end.
  double from_x;
  // The centre at the right end.
  double to_x;
  // The ticks for there and back.
  uint32_t period_ticks;
  // How far into the period it is at tick 0.
  uint32_t phase_ticks;
} LwMotion;

// The timing of a falling platform.
typedef struct LwFalling {
  // It stays solid for this many ticks after it is landed on.
  int64_t hold_ticks;
  // It is then gone for this many, or for good. -1 if there is none.
  int64_t return_ticks;
} LwFalling;

// The timing of a platform that comes and goes by the clock.
typedef struct LwBlinking {
  // It is solid for this many ticks at the start of each period.
  uint32_t solid_ticks;
  // The ticks from one coming to the next.
  uint32_t period_ticks;
  // How far into the period it is at tick 0.
  uint32_t phase_ticks;
} LwBlinking;

// A path up and down, at a steady speed. A period starts at the bottom.
typedef struct LwVerticalMotion {
  // How far below the platform's `y` the path goes.
  double travel;
  // The ticks for up and back down.
  uint32_t period_ticks;
  // How far into the period it is at tick 0.
  uint32_t phase_ticks;
} LwVerticalMotion;

// Something to land on.
typedef struct LwPlatform {
  // Unique among the objects of its level, or of its stream. Under generator 2 it is the same in both.
  uint32_t id;
  // The level that it belongs to.
  uint64_t level;
  // Its centre, or the middle of its path.
  double x;
  // Its top surface, at its highest.
  double y;
  // Its width.
  double width;
  // Its thickness, below `y`.
  double height;
  // Its layer before any swap.
  LwLayer layer;
  // `falling` if it falls, or else `moving` if it moves in any direction, or else `static`.
  LwPlatformKind kind;
  // Which spawn of this level made it, from 0.
  uint32_t spawn;
  // That spawn's method.
  LwMethod method;
  // Its path, if it moves sideways. If not, it has a period of 0, and `x` at both ends.
  struct LwMotion motion;
  bool has_motion;
  // Its timing, if it falls. Zero if there is none.
  struct LwFalling falling;
  bool has_falling;
  // The name of its kind in the rules, or `plain`.
  const char *name;
  // The speed in units/s at which it throws a player who lands on it, in place of a jump. Infinity if there is none.
  double launch_speed;
  // Whether it holds nobody, and breaks when the player falls through it.
  bool decoy;
  // Its timing, if it comes and goes by the clock. Zero if there is none.
  struct LwBlinking blinking;
  bool has_blinking;
  // Its path, if it moves up and down. Zero if there is none.
  struct LwVerticalMotion vertical_motion;
  bool has_vertical_motion;
  // Its kind's properties in the rules.
  const char *properties;
} LwPlatform;

// Items in a row. With a count of 0, `items` must not be read.
typedef struct LwPlatformList {
  const struct LwPlatform *items;
  size_t count;
} LwPlatformList;

// What a pickup such as a jetpack does.
typedef struct LwBoost {
  // The player rises at this many units a second.
  double speed;
  // For this long, after which gravity takes over.
  double seconds;
  // The same time in whole ticks, which is what counts.
  uint32_t ticks;
} LwBoost;

// Something to collect, while its layer is in front.
typedef struct LwPickup {
  // Unique among the objects of its level, or of its stream. Under generator 2 it is the same in both.
  uint32_t id;
  // The level that it belongs to.
  uint64_t level;
  // Its centre, or the middle of its path.
  double x;
  // Its centre.
  double y;
  // Its width.
  double width;
  // Its height.
  double height;
  // The name of its kind in the rules.
  const char *kind;
  // Its layer before any swap.
  LwLayer layer;
  // What it adds to the score.
  int32_t points;
  // Its path, if its platform moves. If not, it has a period of 0, and `x` at both ends.
  struct LwMotion motion;
  bool has_motion;
  // How it carries the player up, if it does. Zero if there is none.
  struct LwBoost boost;
  bool has_boost;
  // Its kind's properties in the rules.
  const char *properties;
} LwPickup;

// Items in a row. With a count of 0, `items` must not be read.
typedef struct LwPickupList {
  const struct LwPickup *items;
  size_t count;
} LwPickupList;

// Something that ends the run at a touch, whichever layer is in front.
typedef struct LwEnemy {
  // Unique among the objects of its level, or of its stream. Under generator 2 it is the same in both.
  uint32_t id;
  // The level that it belongs to.
  uint64_t level;
  // Its centre, or the middle of its path.
  double x;
  // Its centre.
  double y;
  // Its width.
  double width;
  // Its height.
  double height;
  // The name of its kind in the rules.
  const char *kind;
  // Its patrol, if it moves. If not, it has a period of 0, and `x` at both ends.
  struct LwMotion motion;
  bool has_motion;
  // The speed in units/s at which a player who falls on it bounces off, if it can be stomped. Infinity if there is none.
  double stomp_speed;
  // Whether it patrols across the route, so that the player has to time a hop.
  bool crosses;
  // Whether it walks on a platform.
  bool walks;
  // Its kind's properties in the rules.
  const char *properties;
} LwEnemy;

// Items in a row. With a count of 0, `items` must not be read.
typedef struct LwEnemyList {
  const struct LwEnemy *items;
  size_t count;
} LwEnemyList;

// A level that the player has come into.
typedef struct LwEnteredLevel {
  // The level number.
  uint64_t level;
  // Its floor, from the new origin.
  double y;
  // `level.properties` in the rules, such as a theme.
  const char *properties;
} LwEnteredLevel;

// Items in a row. With a count of 0, `items` must not be read.
typedef struct LwEnteredLevelList {
  const struct LwEnteredLevel *items;
  size_t count;
} LwEnteredLevelList;

// What came and went. Apply `shift` first.
typedef struct LwChange {
  // How far the origin rose. Subtract it from every height that the game already has.
  double shift;
  // The ids of what is now out of sight below.
  struct LwU32List removed;
  // New platforms, with `y` from the new origin.
  struct LwPlatformList platforms;
  // New pickups, with `y` from the new origin.
  struct LwPickupList pickups;
  // New enemies, with `y` from the new origin.
  struct LwEnemyList enemies;
  // The levels whose floors the feet have just reached for the first time, from the lowest up.
  struct LwEnteredLevelList entered;
  // The level that the player is in.
  uint64_t level;
} LwChange;

// Items in a row. With a count of 0, `items` must not be read.
typedef struct LwTextList {
  const char *const *items;
  size_t count;
} LwTextList;

// Something that clearing a level makes possible from the next level on.
typedef struct LwUnlock {
  // Whether it is a mode, a variant or a tier.
  LwUnlockKind kind;
  // Its name, as levels carry it.
  const char *name;
  // The mode that a variant belongs to. NULL if there is none.
  const char *mode;
} LwUnlock;

// Items in a row. With a count of 0, `items` must not be read.
typedef struct LwUnlockList {
  const struct LwUnlock *items;
  size_t count;
} LwUnlockList;

// How an attempt ended.
typedef struct LwOutcome {
  // Whether the level was cleared.
  bool passed;
  // From 0 to 100 in the built-in puzzles.
  uint32_t score;
  // How long it took.
  double seconds;
  // Whether the time limit ran out.
  bool timed_out;
  // Until this is true, all the rest is zero.
  bool ended;
} LwOutcome;

// One slider as it stands.
typedef struct LwSlider {
  // From 0 to `steps`.
  uint32_t position;
  // The last position.
  uint32_t steps;
  // The colour that each position would give, with the other sliders left where they are.
  struct LwU32List track;
} LwSlider;

// Items in a row. With a count of 0, `items` must not be read.
typedef struct LwSliderList {
  const struct LwSlider *items;
  size_t count;
} LwSliderList;

// An attempt as it stands.
typedef struct LwAttemptView {
  // One for each source of a Mix, or hue, saturation and value for a Match.
  struct LwSliderList sliders;
  // The colour that the sliders give. Zero if there is none.
  uint32_t colour;
  bool has_colour;
  // The tiles or options, in their present order.
  struct LwU32List tiles;
  // The final score, or what handing in now would score. Showing it early gives the game away.
  uint32_t score;
  // The time taken so far.
  double seconds;
  // The time left in a Rush. Infinity if there is none.
  double seconds_left;
  // How it ended, once it has. Zero if there is none.
  struct LwOutcome outcome;
  bool has_outcome;
} LwAttemptView;

// How a level's score turns into stars and coins.
typedef struct LwRewards {
  // The score that a clear needs for each star, the easiest first.
  struct LwU32List stars;
  // Whether a lower score is the better one, as with moves or seconds.
  bool lower_is_better;
  // What each star pays, the first time that it is earned on this level.
  uint32_t star_coins;
  // What each failed try leaves of the coins and stars, from 0 to 1, in thousandths.
  double retry_share;
} LwRewards;

// One slider for each source. The blend is their mean in Oklab, weighted by the positions.
typedef struct LwMix {
  // The colours to blend.
  struct LwU32List sources;
  // The colour to reach.
  uint32_t target;
  // The lowest score that passes.
  uint32_t pass_score;
  // The points lost for each unit of CIEDE2000.
  double penalty;
  // Each slider takes the whole positions from 0 to this.
  uint32_t steps;
  // Where the sliders start.
  struct LwU32List start;
  // Positions that give the target.
  struct LwU32List solution;
} LwMix;

// Three sliders: hue, saturation and value.
typedef struct LwMatch {
  // The colour to reach.
  uint32_t target;
  // The lowest score that passes.
  uint32_t pass_score;
  // The points lost for each unit of CIEDE2000.
  double penalty;
  // The time limit of a Rush. Zero if there is none.
  uint32_t seconds;
  // The hue slider takes the whole positions from 0 to this, for one turn from red to red.
  uint32_t hue_steps;
  // The other two take the whole positions from 0 to this.
  uint32_t steps;
  // Where the sliders start.
  struct LwU32List start;
  // Positions that give the target.
  struct LwU32List solution;
} LwMatch;

// A square grid in which all tiles but one have the same colour.
typedef struct LwOddOneOut {
  // The tiles, row by row.
  struct LwU32List tiles;
  // How many tiles are in a row.
  uint32_t columns;
  // The index of the odd tile.
  uint32_t answer;
} LwOddOneOut;

// A shuffled strip whose right order runs from light to dark, or from dark to light.
typedef struct LwGradient {
  // The tiles as they are dealt.
  struct LwU32List tiles;
  // The same colours in order.
  struct LwU32List solution;
  // The indices of the tiles that are in place and cannot move.
  struct LwU32List fixed;
} LwGradient;

// A target, and options of which exactly one is that colour.
typedef struct LwWhichOne {
  // The colour to find.
  uint32_t target;
  // The target and its decoys.
  struct LwU32List options;
  // The index of the target among the options.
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

// All that a screen needs to draw one level of the adventure.
typedef struct LwRound {
  // Names this level for good.
  const char *id;
  // The seed.
  uint64_t seed;
  // The level number, from 1.
  uint64_t level;
  // `mix`, `match`, `odd_one_out`, `gradient`, `which_one`, or a mode of your own.
  const char *mode;
  // The mode's variant, such as `rush`, if one was drawn. NULL if there is none.
  const char *variant;
  // `easy`, `medium`, `hard`, or a tier of your own.
  const char *tier;
  // What the first clear pays. A replay pays half.
  uint32_t coins;
  // Its stars, and what they and a retry pay. Generator 1's levels have none. NULL if there is none.
  const struct LwRewards *rewards;
  // Blend source colours to reach a target. NULL if there is none.
  const struct LwMix *mix;
  // Reach a target with hue, saturation and value. NULL if there is none.
  const struct LwMatch *matching;
  // Find the one tile that differs. NULL if there is none.
  const struct LwOddOneOut *odd_one_out;
  // Put a strip of tiles back in order. NULL if there is none.
  const struct LwGradient *gradient;
  // Pick the target among close decoys. NULL if there is none.
  const struct LwWhichOne *which_one;
  // A mode of your own, which your game draws and judges. NULL if there is none.
  const struct LwParameterList *own;
} LwRound;

// The stars that a settled attempt gave.
typedef struct LwStarReward {
  // The stars that this attempt earned.
  uint32_t stars;
  // How many of them the level did not have before.
  uint32_t new_stars;
  // The coins that those paid, which are part of the reward's.
  uint32_t bonus_coins;
} LwStarReward;

// Text that is yours to free.
typedef struct LwText {
  const char *text;
  // In bytes, without the zero at its end.
  size_t length;
} LwText;

// A published pack that is not in force, at some or all of its levels.
typedef struct LwSkipped {
  // The pack's hash.
  const char *hash;
  // Why it is not.
  LwSkipReason reason;
  // The levels at which it is not, such as `501-`. There are none if the pack cannot be read.
  struct LwTextList levels;
} LwSkipped;

// Items in a row. With a count of 0, `items` must not be read.
typedef struct LwSkippedList {
  const struct LwSkipped *items;
  size_t count;
} LwSkippedList;

// A `GET` for the caller to make.
typedef struct LwRequest {
  // The address.
  const char *url;
  // The `If-None-Match` header. NULL if there is none.
  const char *if_none_match;
  // How long to wait before making the request.
  uint32_t wait_ms;
  // How long the request may take, redirects and body included.
  uint32_t timeout_ms;
  // Stop reading once the decoded body is longer than this, and reply with what was read.
  uint32_t max_bytes;
} LwRequest;

// What a level's id says.
typedef struct LwIdParts {
  // The game's name.
  const char *game;
  // The generator version.
  uint32_t generator;
  // The seed.
  uint64_t seed;
  // The level number.
  uint64_t level;
} LwIdParts;

// The ends of a range of levels.
typedef struct LwLevelEnds {
  // The lowest level.
  uint64_t first;
  // The highest level.
  uint64_t last;
} LwLevelEnds;

// Some levels whose order does not keep to `[pacing]`.
typedef struct LwPacingBreak {
  // The levels that it involves.
  const char *levels;
  // The key that is not kept, such as `pacing.max_repeats`.
  const char *key;
  // Why it is not.
  LwBreakCause cause;
  // What happens there, as part of a sentence.
  const char *message;
} LwPacingBreak;

// Items in a row. With a count of 0, `items` must not be read.
typedef struct LwPacingBreakList {
  const struct LwPacingBreak *items;
  size_t count;
} LwPacingBreakList;

// How the modes and tiers of some levels follow each other.
typedef struct LwPacingReport {
  // The most levels in a row that have one mode.
  uint64_t longest_run;
  // The most drawn levels in a row that lack an open mode.
  uint64_t longest_absence;
  // The most places in the list of tiers between one level and the next.
  uint64_t largest_tier_step;
  // Where the order does not keep to `[pacing]`. A default that gives way is listed where it first does.
  struct LwPacingBreakList breaks;
  // How many more breaks there are at edges, beyond the first thousand.
  uint64_t breaks_not_listed;
} LwPacingReport;

// A place for the player's feet, on the front layer.
typedef struct LwSpot {
  // From the left edge.
  double x;
  // Up from the floor.
  double y;
} LwSpot;

// What is the same at every level. Lengths are in the rules' units, and times in seconds.
typedef struct LwSetup {
  // Fixed updates in a second.
  double ticks_per_second;
  // The pull on a rising player.
  double gravity;
  // The pull on any other.
  double fall_gravity;
  // The fastest fall, if there is a limit. Infinity if there is none.
  double max_fall_speed;
  // The speed at take-off.
  double jump_speed;
  // How high a jump gets, tick by tick.
  double jump_height;
  // The top speed sideways.
  double run_speed;
  // How fast running starts and stops, if it is not instant. A level's `movement` replaces it. Infinity if there is none.
  double run_acceleration;
  // Which of velocity and position a tick updates first.
  LwIntegrator integrator;
  // What starts a jump.
  LwJump jump;
  // The world's width.
  double width;
  // What happens at the world's sides.
  LwEdges edges;
  // How much of the tower is on screen.
  double view_height;
  // How far up the view the player's feet get before the camera follows.
  double camera_height;
  // 2, or 1 when there is no swap.
  uint8_t layers;
  // The width of the player's box.
  double player_width;
  // The height of the player's box.
  double player_height;
} LwSetup;

// How quickly the sideways speed gets to the one that is wanted. The two parts add up.
typedef struct LwRunRate {
  // A steady change, in units/s².
  double acceleration;
  // The share of the difference that is lost in a second, taken a tick at a time.
  double drag;
} LwRunRate;

// How the player runs, on the ground or in the air. A rate that is missing is instant.
typedef struct LwRunning {
  // The top speed.
  double speed;
  // While steering the way that the player goes, or from rest. Zero if there is none.
  struct LwRunRate speed_up;
  bool has_speed_up;
  // While not steering. Zero if there is none.
  struct LwRunRate coast;
  bool has_coast;
  // While steering against the way that the player goes. Zero if there is none.
  struct LwRunRate turn;
  bool has_turn;
} LwRunning;

// Items in a row. With a count of 0, `items` must not be read.
typedef struct LwF64List {
  const double *items;
  size_t count;
} LwF64List;

// The finer points of how the player moves, with defaults filled in. Times are in seconds.
typedef struct LwMovement {
  // Whether the player can steer by less than the full amount.
  LwSteering steering;
  // Running while standing on a platform.
  struct LwRunning ground;
  // Running at any other time.
  struct LwRunning air;
  // A player who slows to under this speed stops at once.
  double rest_speed;
  // The upward push while the button is held, against gravity.
  double thrust;
  // The most ticks of a jump that have thrust.
  uint32_t thrust_ticks;
  // Below this speed, up or down, `apex_gravity` is the pull.
  double apex_speed;
  // The pull near the top of a jump.
  double apex_gravity;
  // The share of the vertical speed that is lost in a second, taken a tick at a time.
  double vertical_drag;
  // The share of its upward speed that a jump keeps when the button is let go.
  double release_keeps;
  // The pull on a player who rises with the button up, if it is not `gravity`. Infinity if there is none.
  double release_gravity;
  // The share by which take-off is faster at the top running speed.
  double run_jump_bonus;
  // The feet's height after each tick of a standing jump, if no formula gives it.
  struct LwF64List jump_heights;
} LwMovement;

// Where a hand-made piece lies in a level. Its objects are listed with all the others.
typedef struct LwPiece {
  // Its name in the rules.
  const char *name;
  // The top of its lowest platform.
  double y;
  // From there to the top of its highest.
  double height;
  // Whether left and right have changed places.
  bool mirrored;
} LwPiece;

// Items in a row. With a count of 0, `items` must not be read.
typedef struct LwPieceList {
  const struct LwPiece *items;
  size_t count;
} LwPieceList;

// One stretch of the tower. `x` is from the world's left edge, and `y` up from this level's floor.
typedef struct LwTowerLevel {
  // Names this level for good.
  const char *id;
  // The seed.
  uint64_t seed;
  // The level number, from 1.
  uint64_t level;
  // From this level's floor to the next one's.
  double height;
  // Where the climb starts: the middle of the first platform.
  struct LwSpot entry;
  // Where it ends: the next level's entry.
  struct LwSpot exit;
  // The physics, world and player that the level was made for.
  struct LwSetup setup;
  // The finer points of how the player moves. Generator 1's levels have none. NULL if there is none.
  const struct LwMovement *movement;
  // From the lowest up.
  struct LwPlatformList platforms;
  // From the lowest platform up.
  struct LwPickupList pickups;
  // From the lowest up.
  struct LwEnemyList enemies;
  // The hand-made pieces that it has, from the lowest up.
  struct LwPieceList pieces;
  // `level.properties` in the rules, such as a theme.
  const char *properties;
} LwTowerLevel;

// A level as plain structs. One of `tower` and `round` is NULL.
typedef struct LwLevel {
  // Names this level for good.
  const char *id;
  uint64_t seed;
  uint64_t number;
  const struct LwTowerLevel *tower;
  const struct LwRound *round;
} LwLevel;

// A guarantee that a level breaks.
typedef struct LwFault {
  // The level number.
  uint64_t level;
  // The part of the level, such as `platform 7`.
  const char *object;
  // What is wrong with it.
  const char *reason;
} LwFault;

// Items in a row. With a count of 0, `items` must not be read.
typedef struct LwFaultList {
  const struct LwFault *items;
  size_t count;
} LwFaultList;

// A field that differs, at the first level of a run where it does.
typedef struct LwFieldChange {
  // Its path in the level's JSON, such as `puzzle.pass_score`.
  const char *field;
  // The level that the values are from.
  uint64_t level;
  // The old value as JSON, or the length of a list.
  const char *old;
  // The new value as JSON, or the length of a list.
  const char *new_;
} LwFieldChange;

// Items in a row. With a count of 0, `items` must not be read.
typedef struct LwFieldChangeList {
  const struct LwFieldChange *items;
  size_t count;
} LwFieldChangeList;

// Levels in a row that all differ.
typedef struct LwDiffChange {
  // The levels.
  const char *levels;
  // The fields that differ in any of them.
  struct LwFieldChangeList fields;
} LwDiffChange;

// Items in a row. With a count of 0, `items` must not be read.
typedef struct LwDiffChangeList {
  const struct LwDiffChange *items;
  size_t count;
} LwDiffChangeList;

// The levels that differ between two generators.
typedef struct LwDiff {
  // How many levels were compared.
  uint64_t compared;
  // Each run of levels whose content differs.
  struct LwDiffChangeList changes;
  // Levels with the same content under another id, because their rules hash differs.
  struct LwTextList new_ids;
} LwDiff;

// The best score with which a level was cleared.
typedef struct LwBestScore {
  // The level number.
  uint64_t level;
  // The score.
  uint32_t score;
} LwBestScore;

// What settling an attempt did.
typedef struct LwReward {
  // The coins paid: all for a first clear, half for a replay, none for a failure. Those for new
  // stars are included.
  uint32_t coins;
  // Whether the next level opened. On a daily track, whether the day is newly cleared.
  bool advanced;
  // Whether this is now the level's best score.
  bool new_best;
} LwReward;

// One way in which a tower is a ladder, or short of what its rules ask. It breaks no guarantee.
typedef struct LwAdvice {
  // What it is about, which also says what the two numbers count.
  LwAdviceKind kind;
  // What the levels have.
  double found;
  // What the rules ask for. For a ladder, it is the most that would have passed.
  double expected;
  // All of that as one line for a person.
  const char *message;
} LwAdvice;

// Items in a row. With a count of 0, `items` must not be read.
typedef struct LwAdviceList {
  const struct LwAdvice *items;
  size_t count;
} LwAdviceList;

// One tick of a `Route`.
typedef struct LwRoutePoint {
  // From the left edge.
  double x;
  // Up from the level's floor.
  double y;
  // Whether the layers swap here.
  bool swap;
  // Whether the player lands here.
  bool landing;
} LwRoutePoint;

// Items in a row. With a count of 0, `items` must not be read.
typedef struct LwRoutePointList {
  const struct LwRoutePoint *items;
  size_t count;
} LwRoutePointList;

// The proof's way through one level, when a run starts there.
typedef struct LwRoute {
  // The ids of the platforms landed on, between the entry and the exit.
  struct LwU32List platforms;
  // How many swaps it takes. No route that lands at every height takes fewer.
  uint32_t swaps;
  // The distance run sideways.
  double sideways;
  // How many heights have platforms to choose from. Each at least doubles the number of routes.
  uint32_t forks;
  // The player's feet at each tick, from the entry to the exit.
  struct LwRoutePointList points;
} LwRoute;

// What the player does during one tick.
typedef struct LwInput {
  // The direction that is held.
  int8_t steer;
  // Whether the jump button is down. A bouncing game ignores it.
  bool jump;
  // Swaps the layers. Set it for one tick, when a double tap ends.
  bool swap;
  // How far a stick or a phone is tilted, from -100 (left) to 100, while `steer` is neither way.
  // Unless the rules have `steering = "analogue"`, any tilt counts as a held key.
  int32_t tilt;
} LwInput;

// Where a run stands. Heights are measured from `origin`, which rises to keep them small.
typedef struct LwState {
  // The ticks since the run began: the clock of everything that moves.
  uint64_t tick;
  // The player's centre.
  double x;
  // The player's feet.
  double y;
  // Units a second to the right.
  double vx;
  // Units a second upward.
  double vy;
  // Whether the player is standing on a platform.
  bool standing;
  // The layer that is solid now.
  LwLayer front;
  // The view's bottom edge.
  double camera;
  // How far above the start `y` = 0 is.
  double origin;
  // The highest level that the player has landed in.
  uint64_t level;
  // The farthest above the start that the player has been.
  double height;
  // How many pickups have been taken.
  uint32_t pickups;
  // The pickups' points, and one for each of the player's own heights climbed.
  int64_t score;
  // What ended the run. Zero if there is none.
  LwEnding ended;
  // The ticks for which a boost still carries the player.
  uint32_t boost_ticks;
} LwState;

// How a recording ends.
typedef struct LwReplay {
  // Whether the player landed above the recording's last level.
  bool cleared;
  // The run after its last input.
  struct LwState state;
} LwReplay;

// What happened during one tick, for sounds and effects.
typedef struct LwEvents {
  // The id of the platform that the player landed on. -1 if there is none.
  int64_t landed;
  // Whether a jump began.
  bool jumped;
  // Whether the layers changed places.
  bool swapped;
  // How many pickups were taken.
  uint32_t collected;
  // Whether the player landed in a higher level than before.
  bool new_level;
  // What ended the run on this tick. Zero if there is none.
  LwEnding ended;
  // Whether the platform that the player landed on threw them up.
  bool launched;
  // The id of a pickup whose boost began. -1 if there is none.
  int64_t boosted;
  // The id of an enemy that was stomped, and is gone. -1 if there is none.
  int64_t stomped;
  // The id of a decoy that the player fell through, which is gone. -1 if there is none.
  int64_t broke;
} LwEvents;

// One thing to draw.
typedef struct LwSprite {
  // The same from tick to tick, and unique in the run.
  uint32_t id;
  // Its centre at this tick.
  double x;
  // The top of a platform, and the centre of anything else.
  double y;
  // Its width.
  double width;
  // Its height.
  double height;
  // Units a second to the right.
  double vx;
  // The left end of its centre's path.
  double from_x;
  // The right end of its centre's path.
  double to_x;
  // Units a second upward.
  double vy;
  // The lowest that its `y` gets.
  double from_y;
  // The highest that its `y` gets.
  double to_y;
  // What it is.
  LwRole role;
  // Platform: How it behaves.
  // Pickup: The name of its kind.
  // Enemy: The name of its kind.
  const char *kind;
  // Platform: It is solid while this is the state's `front`.
  // Pickup: It can be taken while this is the state's `front`.
  LwLayer layer;
  // Platform: The level that it belongs to.
  // Pickup: The level that it belongs to.
  // Enemy: The level that it belongs to.
  uint64_t level;
  // Platform: Whether it is that level's entry.
  bool entry;
  // Platform: Whether it has been landed on and is about to drop.
  bool shaking;
  // Platform: The ticks since it dropped away, broke or blinked out, while it is gone. -1 if there is none.
  int64_t gone_ticks;
  // Platform: The name of its kind in the rules, or `plain`.
  const char *name;
  // Platform: The speed at which it throws a player who lands on it. Infinity if there is none.
  double launch_speed;
  // Platform: Whether it holds nobody.
  bool decoy;
  // Platform: Its timing, if it comes and goes by the clock. Zero if there is none.
  struct LwBlinking blinking;
  bool has_blinking;
  // Pickup: Whether it carries the player up.
  bool boosts;
  // Enemy: The speed at which a player who falls on it bounces off, if it can be stomped. Infinity if there is none.
  double stomp_speed;
  // Enemy: Whether it patrols across the route.
  bool crosses;
  // Enemy: Whether it walks on a platform.
  bool walks;
} LwSprite;

// Items in a row. With a count of 0, `items` must not be read.
typedef struct LwSpriteList {
  const struct LwSprite *items;
  size_t count;
} LwSpriteList;

// What is on screen at one tick.
typedef struct LwScene {
  // The player and the camera.
  struct LwState state;
  // Platforms, then pickups and enemies, each from the lowest up.
  struct LwSpriteList sprites;
} LwScene;

// How far a player has come on a track of levels.
typedef struct LwTrackSummary {
  // The first level that is neither cleared nor skipped. Those after it are locked.
  uint64_t current_level;
  // How many levels have been cleared.
  uint64_t cleared_count;
  // The stars of all its levels together.
  uint64_t total_stars;
} LwTrackSummary;

// What a player has done at one level or on one day.
typedef struct LwLevelResult {
  // Whether it has been cleared.
  bool cleared;
  // Whether it was skipped, and has not been cleared since.
  bool skipped;
  // The best score with which it was cleared. -1 if there is none.
  int64_t best_score;
  // The most stars that it has earned.
  uint32_t stars;
} LwLevelResult;

// Cleared days in a row.
typedef struct LwStreak {
  // Up to today or, while today is still to be played, up to yesterday.
  uint32_t current;
  // The most that there have been.
  uint32_t longest;
} LwStreak;

#ifdef __cplusplus
extern "C" {
#endif // __cplusplus

// Frees anything that this library gave you. NULL is allowed.
void lw_free(void *owned);

// Checks and prepares the text of a rules file, for whichever game it names.
struct LwError *lw_generator_new(const char *rules, const char *seed, struct LwGenerator **out);

// The same, under the texts of some packs. A later pack wins. With none, `packs` may be NULL.
struct LwError *lw_generator_with_packs(const char *rules,
                                        const char *const *packs,
                                        size_t pack_count,
                                        const char *seed,
                                        struct LwGenerator **out);

// Tells the stream where the player's feet are, from the current origin.
//
// The first call gives the opening window. Most later calls give NULL: nothing changed.
struct LwError *lw_stream_advance(const struct LwStream *stream,
                                  double player_y,
                                  struct LwChange **out);

// The modes that the rules declare themselves. `verify` checks only their parameters.
struct LwError *lw_own_modes(const struct LwGenerator *generator, struct LwTextList **out);

// The modes, variants and tiers that are open at a level.
struct LwError *lw_open_at(const struct LwGenerator *generator,
                           uint64_t level,
                           struct LwUnlockList **out);

// What opens when this level is cleared, for a notice.
struct LwError *lw_unlocked_by(const struct LwGenerator *generator,
                               uint64_t level,
                               struct LwUnlockList **out);

// Starts any level, scored as someone with this vision sees it. It pays nothing; an attempt that
// a save starts does.
struct LwError *lw_practise(const struct LwGenerator *generator,
                            uint64_t level,
                            uint8_t vision,
                            struct LwAttempt **out);

// The same for the level that an id names.
struct LwError *lw_attempt_new(const struct LwGenerator *generator,
                               const char *id,
                               uint8_t vision,
                               struct LwAttempt **out);

// Moves a slider of a Mix or a Match.
struct LwError *lw_attempt_slide(const struct LwAttempt *attempt,
                                 uint32_t slider,
                                 uint32_t position,
                                 struct LwOutcome *out);

// Swaps two tiles of a Gradient.
struct LwError *lw_attempt_swap(const struct LwAttempt *attempt,
                                uint32_t first,
                                uint32_t second,
                                struct LwOutcome *out);

// Hands in a Mix, a Match or a Gradient as it stands, which ends the attempt.
struct LwError *lw_attempt_submit(const struct LwAttempt *attempt, struct LwOutcome *out);

// Answers an Odd One Out or a Which One, which ends the attempt.
struct LwError *lw_attempt_pick(const struct LwAttempt *attempt,
                                uint32_t index,
                                struct LwOutcome *out);

// Ends an attempt at a mode of your own with your game's verdict.
struct LwError *lw_attempt_report(const struct LwAttempt *attempt,
                                  bool passed,
                                  uint32_t score,
                                  struct LwOutcome *out);

// Lets time pass. A Rush fails when it reaches its limit. After the end this does nothing.
struct LwError *lw_attempt_wait(const struct LwAttempt *attempt,
                                double seconds,
                                struct LwOutcome *out);

// All that a screen needs beside the level.
struct LwError *lw_attempt_view(const struct LwAttempt *attempt, struct LwAttemptView **out);

// The time left in a Rush. It is cheaper than a whole view, for a timer drawn every frame. Infinity if there is none.
struct LwError *lw_attempt_seconds_left(const struct LwAttempt *attempt,
                                        double *out);

// The level being played.
struct LwError *lw_attempt_level(const struct LwAttempt *attempt, struct LwRound **out);

// The stars that settling it gave. They are all 0 until then.
struct LwError *lw_attempt_star_reward(const struct LwAttempt *attempt, struct LwStarReward *out);

// The name of the track that a save started it on. NULL if there is none.
struct LwError *lw_attempt_track(const struct LwAttempt *attempt, struct LwText **out);

// On a daily track, the day that it counts for, whenever it ends. NULL if there is none.
struct LwError *lw_attempt_date(const struct LwAttempt *attempt, struct LwText **out);

// A fresh attempt at the same content. It remembers the tries that failed before it.
struct LwError *lw_attempt_retry(const struct LwAttempt *attempt, struct LwAttempt **out);

// The same rules file and seed, under the published packs that were verified against those rules.
struct LwError *lw_with_content(const struct LwGenerator *generator,
                                const struct LwContent *content,
                                struct LwGenerator **out);

// The published packs that are not in force in this generator, and why.
struct LwError *lw_skipped(const struct LwGenerator *generator,
                           const struct LwContent *content,
                           struct LwSkippedList **out);

// `url` is the published folder, the key is the text of `levelwright.pub`, and `title` is the one
// that the packs were published under. `stored` is the JSON of earlier content, of which whatever
// is damaged or forged is left out.
// For no `stored`, give NULL.
struct LwError *lw_content_new(const char *url,
                               const char *public_key,
                               const char *title,
                               const char *stored,
                               struct LwContent **out);

// The manifest's version, or 0 before the first refresh.
struct LwError *lw_content_version(const struct LwContent *content, uint64_t *out);

// All of it as one text, to store.
struct LwError *lw_content_to_json(const struct LwContent *content, struct LwText **out);

// Starts to bring it up to date.
struct LwError *lw_content_start_refresh(const struct LwContent *content, struct LwRefresh **out);

// The next request to make, or none when it is time to finish. NULL if there is none.
struct LwError *lw_refresh_request(const struct LwRefresh *refresh, struct LwRequest **out);

// Takes the server's answer to the last request, with any status, and two of its headers.
// For no `etag`, give NULL.
// For no `retry_after`, give NULL.
struct LwError *lw_refresh_respond(const struct LwRefresh *refresh,
                                   uint16_t status,
                                   const char *etag,
                                   const char *retry_after,
                                   const uint8_t *body,
                                   size_t body_count);

// Says that the last request got no whole answer. `passing` is whether another try could help,
// as after a timeout.
struct LwError *lw_refresh_fail(const struct LwRefresh *refresh, const char *reason, bool passing);

// Puts what was fetched into the content. After `updated`, store that and apply it again. After an
// error it is as it was.
struct LwError *lw_refresh_finish(const struct LwRefresh *refresh, LwRefreshOutcome *out);

// The address of a named decision in the level with this id. It is also 64 random bits, the same on
// every platform and apart from the generator's own.
struct LwError *lw_draws(const char *id, const char *name, uint64_t *out);

// The address of a named part of a decision.
struct LwError *lw_draws_named(uint64_t draws, const char *name, uint64_t *out);

// The address of one of many like decisions.
uint64_t lw_draws_at(uint64_t draws, uint64_t index);

// A number from 0 up to, but not including, 1.
double lw_draws_unit(uint64_t draws);

// An integer from `low` to `high`, both included. A reversed range gives `low`.
int64_t lw_draws_integer(uint64_t draws, int64_t low, int64_t high);

// True with this probability, from 0 to 1, rounded to millionths.
struct LwError *lw_draws_chance(uint64_t draws, double probability, bool *out);

// An index, as likely as its weight, or none when all are 0. -1 if there is none.
struct LwError *lw_draws_weighted(uint64_t draws,
                                  const uint64_t *weights,
                                  size_t weights_count,
                                  int64_t *out);

// The numbers below `count`, in a uniformly random order.
struct LwError *lw_draws_order(uint64_t draws, uint32_t count, struct LwU32List **out);

// Built-in rules, as commented TOML: `mouse`, `bouncer`, `climber`, `colours`, `tower` or `adventure`.
struct LwError *lw_preset(const char *game,
                          struct LwText **out);

// The game that the text of a rules file is for: `tower` or `adventure`.
struct LwError *lw_game_of(const char *rules, struct LwText **out);

// What a level's id says. A typo in it is an error.
struct LwError *lw_parse_id(const char *id, struct LwIdParts **out);

// The ends of a range of levels: `42`, `1-20` or `501-`.
struct LwError *lw_parse_levels(const char *levels, struct LwLevelEnds *out);

// The 64 bits that a seed stands for.
struct LwError *lw_seed_bits(const char *seed, uint64_t *out);

// The colour of a day under generator 1. Write it `2027-01-31`, and give the player's local date.
struct LwError *lw_daily_colour(const char *date, const char *seed, uint32_t *out);

// The same under generator 1 or 2. Under 2 it is clearly apart from the 32 days' before it.
struct LwError *lw_daily_colour_under(const char *date,
                                      const char *seed,
                                      uint32_t generator,
                                      uint32_t *out);

// The number of the level that is a day's round, for playing it without a save.
struct LwError *lw_level_of_day(const char *date, uint64_t *out);

// A preview, for normal vision, of how a colour looks with this vision.
struct LwError *lw_seen_with(uint32_t colour, uint8_t vision, uint32_t *out);

// The CIEDE2000 difference as someone with this vision sees it. About 1 is just noticeable.
struct LwError *lw_colour_difference(uint32_t first, uint32_t second, uint8_t vision, double *out);

// Checks and prepares the text of a rules file, under any packs, of which a later one wins.
struct LwError *lw_tower_new(const char *rules,
                             const char *seed,
                             const char *const *packs,
                             size_t packs_count,
                             struct LwGenerator **out);

// Checks and prepares the text of a rules file, under any packs, of which a later one wins.
struct LwError *lw_adventure_new(const char *rules,
                                 const char *seed,
                                 const char *const *packs,
                                 size_t packs_count,
                                 struct LwGenerator **out);

// How the modes and tiers of these levels follow each other, and where that breaks the rules' pacing. At most 100,000 a call.
struct LwError *lw_pacing(const struct LwGenerator *generator,
                          const char *levels,
                          struct LwPacingReport **out);

// The game's name: `tower` or `adventure`.
struct LwError *lw_game(const struct LwGenerator *generator, struct LwText **out);

// The rules as they were given.
struct LwError *lw_rules(const struct LwGenerator *generator, struct LwText **out);

// The text of the packs in force, in order. One that applies at only some of its levels is given
// once for each stretch of them, with its `levels` set to that.
struct LwError *lw_packs(const struct LwGenerator *generator, struct LwTextList **out);

// The seed's 64 bits.
struct LwError *lw_seed(const struct LwGenerator *generator, uint64_t *out);

// The same rules under another seed, without preparing them again.
struct LwError *lw_with_seed(const struct LwGenerator *generator,
                             const char *seed,
                             struct LwGenerator **out);

// The level with this number, from 1 to 10^12.
struct LwError *lw_level(const struct LwGenerator *generator, uint64_t level, struct LwLevel **out);

// The same, as the JSON that the command line prints.
struct LwError *lw_level_json(const struct LwGenerator *generator,
                              uint64_t level,
                              struct LwText **out);

// A level's id, without making the level.
struct LwError *lw_level_id(const struct LwGenerator *generator,
                            uint64_t level,
                            struct LwText **out);

// The level that an id names, under the id's own seed. It is never a different level.
struct LwError *lw_show(const struct LwGenerator *generator, const char *id, struct LwLevel **out);

// The same, as JSON.
struct LwError *lw_show_json(const struct LwGenerator *generator,
                             const char *id,
                             struct LwText **out);

// A hash of a level's content that stays the same in every later release.
struct LwError *lw_content_hash(const struct LwGenerator *generator, uint64_t level, uint64_t *out);

// Makes a level and lists the guarantees that it breaks.
struct LwError *lw_verify(const struct LwGenerator *generator,
                          uint64_t level,
                          struct LwFaultList **out);

// What the rules' `difficulty` is at a level, from 0 to 1. Generator 1 has none unless its rules give one. Infinity if there is none.
struct LwError *lw_difficulty(const struct LwGenerator *generator,
                              uint64_t level,
                              double *out);

// Which of these levels differ under a newer generator, and in what. At most 100,000 a call.
struct LwError *lw_diff(const struct LwGenerator *generator,
                        const struct LwGenerator *newer,
                        const char *levels,
                        struct LwDiff **out);

// The coins in hand, which all tracks share. They are 0 while there is a debt.
struct LwError *lw_save_coins(const struct LwSave *save, uint64_t *out);

// What merged devices spent beyond what they earned. Later earnings pay it off first.
struct LwError *lw_save_debt(const struct LwSave *save, uint64_t *out);

// Pays bonus coins, once for each id. It tells whether they were paid now.
struct LwError *lw_save_grant(const struct LwSave *save, const char *id, uint64_t coins, bool *out);

// Buys something, once for each id. It tells whether it was bought now, and only then stores any
// `data` in the same change. With too few coins it is an error that changes nothing.
// For no `data`, give NULL.
struct LwError *lw_save_buy(const struct LwSave *save,
                            const char *id,
                            uint64_t coins,
                            const char *data,
                            bool *out);

// Whether this id has been bought.
struct LwError *lw_save_has_bought(const struct LwSave *save, const char *id, bool *out);

// The ids that have been bought, in order.
struct LwError *lw_save_purchases(const struct LwSave *save, struct LwTextList **out);

// Takes coins away for something without an id. With too few it is an error that changes nothing.
// Give the `data` that holds what they buy, and both are one change.
// For no `data`, give NULL.
struct LwError *lw_save_spend(const struct LwSave *save, uint64_t coins, const char *data);

// A new player's save, in memory. Store it as its JSON.
struct LwError *lw_save_new(struct LwSave **out);

// A save in memory, from its JSON. After an error, leave what is stored as it is.
struct LwError *lw_save_from_json(const char *json, struct LwSave **out);

// A save in memory, from progress that your game already has. The levels before
// the current one count as cleared under `adventure`.
struct LwError *lw_save_from_progress(const struct LwGenerator *adventure,
                                      uint64_t current_level,
                                      uint64_t coins,
                                      const struct LwBestScore *best_scores,
                                      size_t best_scores_count,
                                      struct LwSave **out);

// A save that is written to a file after each change. If there is no file, it starts as a
// copy of `first`, or as a new player's. A damaged file is an error, and is left alone.
// For no `first`, give NULL.
struct LwError *lw_save_in_file(const char *path, const struct LwSave *first, struct LwSave **out);

// The whole save as text.
struct LwError *lw_save_to_json(const struct LwSave *save, struct LwText **out);

// The campaign's first level that is neither cleared nor skipped. Those after it are locked.
struct LwError *lw_save_current_level(const struct LwSave *save, uint64_t *out);

// The best score with which a level was cleared. -1 if there is none.
struct LwError *lw_save_best_score(const struct LwSave *save, uint64_t level, int64_t *out);

// A level as this player cleared it or, if they have not, as `adventure` gives it.
struct LwError *lw_save_level(const struct LwSave *save,
                              const struct LwGenerator *adventure,
                              uint64_t level,
                              struct LwRound **out);

// Starts an attempt at that level of the campaign, unless it is locked. Once a level is cleared,
// another seed is an error: a daily or event round needs a track of its own.
struct LwError *lw_save_start(const struct LwSave *save,
                              const struct LwGenerator *adventure,
                              uint64_t level,
                              uint8_t vision,
                              struct LwAttempt **out);

// Pays for an attempt that has ended, once, on the track that it was started on. An error changes nothing.
struct LwError *lw_save_settle(const struct LwSave *save,
                               const struct LwAttempt *attempt,
                               struct LwReward *out);

// Your game's own data.
struct LwError *lw_save_data(const struct LwSave *save, struct LwText **out);

// Replaces your game's own data, which can be any text. If another writer has changed it since
// you last read it, that is an error that changes nothing.
struct LwError *lw_save_set_data(const struct LwSave *save, const char *data);

// Takes in another device's save. No clear or purchase is lost, nothing is paid twice, and the
// order makes no difference. If the two differ in their data, give the `data` that you have
// merged from both. An error changes nothing.
// For no `data`, give NULL.
struct LwError *lw_save_merge(const struct LwSave *save,
                              const struct LwSave *other,
                              const char *data);

// The physics, world and player, with defaults filled in. No level changes them.
struct LwError *lw_setup(const struct LwGenerator *generator, struct LwSetup *out);

// The finer points of how the player moves, with defaults filled in. Generator 1 has none. NULL if there is none.
struct LwError *lw_movement(const struct LwGenerator *generator,
                            struct LwMovement **out);

// Where these levels of generator 1, such as `1-1000`, are a ladder or short of what the rules
// ask. It looks at 300 of them at most.
struct LwError *lw_advice(const struct LwGenerator *generator,
                          const char *levels,
                          struct LwAdviceList **out);

// A stream whose origin starts at a level's floor. It changes each time the player has climbed
// `every`, or else a quarter of a view.
// For no `every`, give 0.
struct LwError *lw_stream_new(const struct LwGenerator *generator,
                              uint64_t level,
                              double every,
                              struct LwStream **out);

// A stream that goes on from the text of a checkpoint, with its origin at that level's floor.
// For no `every`, give 0.
struct LwError *lw_resume_stream(const struct LwGenerator *generator,
                                 const char *checkpoint,
                                 double every,
                                 struct LwStream **out);

// Starts a run on a level's entry.
struct LwError *lw_climb_new(const struct LwGenerator *generator,
                             uint64_t level,
                             struct LwClimb **out);

// Goes on from the text of a checkpoint, on its level's entry and at tick 0. The pickups that were
// taken are gone, and height scores again only above the checkpoint's.
struct LwError *lw_resume_climb(const struct LwGenerator *generator,
                                const char *checkpoint,
                                struct LwClimb **out);

// The inputs for a climb that starts at the same level.
struct LwError *lw_proof_new(const struct LwGenerator *generator,
                             uint64_t level,
                             struct LwProof **out);

// The proof's way through one level, as a line to draw.
struct LwError *lw_route(const struct LwGenerator *generator, uint64_t level, struct LwRoute **out);

// A recording of the proof through these levels, such as `1-20`, as `levelwright solve` writes it.
struct LwError *lw_solve(const struct LwGenerator *generator,
                         const char *levels,
                         struct LwText **out);

// A recording of a player's own inputs, one for each tick, in a climb that started at the first
// of these levels.
struct LwError *lw_record(const struct LwGenerator *generator,
                          const char *levels,
                          const struct LwInput *inputs,
                          size_t inputs_count,
                          struct LwText **out);

// Plays the text of a recording through the simulation, under the recording's own seed.
struct LwError *lw_replay(const struct LwGenerator *generator,
                          const char *recording,
                          struct LwReplay *out);

// The level that the player last entered.
struct LwError *lw_stream_level(const struct LwStream *stream, uint64_t *out);

// JSON to store, from which a stream or a climb goes on at the level last entered.
struct LwError *lw_stream_checkpoint(const struct LwStream *stream, struct LwText **out);

// Plays one tick. Once the run has ended, nothing changes.
struct LwError *lw_climb_step(const struct LwClimb *climb,
                              const struct LwInput *input,
                              struct LwEvents *out);

// Where the run stands.
struct LwError *lw_climb_state(const struct LwClimb *climb, struct LwState *out);

// Everything in view, or within a quarter of a view of it.
struct LwError *lw_climb_sprites(const struct LwClimb *climb, struct LwSpriteList **out);

// The state and the sprites together.
struct LwError *lw_climb_scene(const struct LwClimb *climb, struct LwScene **out);

// JSON to store, with the `level`, `score`, `pickups` and `height` so far. A climb or a stream can
// go on from it.
struct LwError *lw_climb_checkpoint(const struct LwClimb *climb, struct LwText **out);

// The next tick's input.
struct LwError *lw_proof_next(const struct LwProof *proof, struct LwInput *out);

// The centre of what moves, at a time in ticks since the run began. Fractions are for drawing.
double lw_motion_x(struct LwMotion motion, double tick);

// How far below its `y` a platform's top is, at a time in ticks since the run began. Fractions are for
// drawing.
double lw_vertical_drop(struct LwVerticalMotion motion,
                        double tick);

// Whether a platform that blinks is there, at a tick since the run began.
bool lw_is_solid(struct LwBlinking blinking, uint64_t tick);

// The names of its tracks: `campaign`, and then the others in order.
struct LwError *lw_save_track_names(const struct LwSave *save, struct LwTextList **out);

// How far the player has come on a track of levels. One that has not been played is at level 1.
struct LwError *lw_save_track(const struct LwSave *save,
                              const char *track,
                              struct LwTrackSummary *out);

// What the player has done at a level of the campaign.
struct LwError *lw_save_result(const struct LwSave *save,
                               uint64_t level,
                               struct LwLevelResult *out);

// What the player has done at a level of any track of levels.
struct LwError *lw_save_result_on(const struct LwSave *save,
                                  const char *track,
                                  uint64_t level,
                                  struct LwLevelResult *out);

// A level of a track as this player cleared it or, if they have not, as `adventure` gives it.
struct LwError *lw_save_level_on(const struct LwSave *save,
                                 const char *track,
                                 const struct LwGenerator *adventure,
                                 uint64_t level,
                                 struct LwRound **out);

// Starts an attempt on a track of levels, such as an event's. A new name is a new track.
struct LwError *lw_save_start_on(const struct LwSave *save,
                                 const char *track,
                                 const struct LwGenerator *adventure,
                                 uint64_t level,
                                 uint8_t vision,
                                 struct LwAttempt **out);

// Skips the campaign's current level for a price. That opens the next level and pays nothing,
// and clearing it later pays in full. An error changes nothing.
struct LwError *lw_save_skip(const struct LwSave *save, uint64_t level, uint64_t price);

// Skips the current level of any track of levels.
struct LwError *lw_save_skip_on(const struct LwSave *save,
                                const char *track,
                                uint64_t level,
                                uint64_t price);

// Lets a track of levels, such as `campaign`, be played under this seed too.
struct LwError *lw_save_add_seed(const struct LwSave *save, const char *track, const char *seed);

// Starts a day's round on a daily track, under any seed. Give the player's local date, written
// `2027-01-31`. The attempt counts for that day, even if it ends after midnight.
struct LwError *lw_save_start_day(const struct LwSave *save,
                                  const char *track,
                                  const struct LwGenerator *adventure,
                                  const char *date,
                                  uint8_t vision,
                                  struct LwAttempt **out);

// A day's round as this player cleared it or, if they have not, as `adventure` gives it.
struct LwError *lw_save_day_on(const struct LwSave *save,
                               const char *track,
                               const struct LwGenerator *adventure,
                               const char *date,
                               struct LwRound **out);

// What the player has done on a day of a daily track.
struct LwError *lw_save_day_result(const struct LwSave *save,
                                   const char *track,
                                   const char *date,
                                   struct LwLevelResult *out);

// The days of a daily track that are cleared, from the earliest.
struct LwError *lw_save_cleared_dates(const struct LwSave *save,
                                      const char *track,
                                      struct LwTextList **out);

// The streak of a daily track, as of the player's local date.
struct LwError *lw_save_streak(const struct LwSave *save,
                               const char *track,
                               const char *today,
                               struct LwStreak *out);

#ifdef __cplusplus
}  // extern "C"
#endif  // __cplusplus

#endif  /* LEVELWRIGHT_H */
