// What Kotlin has a better form for than the generated one.
package levelwright

import levelwright.data.BestScore
import levelwright.data.Blinking
import levelwright.data.Colour
import levelwright.data.Motion
import levelwright.data.ParameterValue
import levelwright.data.VerticalMotion

/** The text of a rules file, and of any packs, of which a later one wins. */
class Rules(val toml: String, val packs: List<String> = listOf()) {
    private val game = gameOf(toml)

    /** The game's name: `tower` or `adventure`. */
    fun game(): String = game
}

/** The seed is an integer in decimal, or any text. */
fun Tower(rules: Rules, seed: String): Tower = Tower(rules.toml, seed, rules.packs)

/** A negative seed stands for the same 64 bits. */
fun Tower(rules: Rules, seed: Long): Tower = Tower(rules, seed.toString())

/** The seed is an integer in decimal, or any text. */
fun Adventure(rules: Rules, seed: String): Adventure = Adventure(rules.toml, seed, rules.packs)

/** A negative seed stands for the same 64 bits. */
fun Adventure(rules: Rules, seed: Long): Adventure = Adventure(rules, seed.toString())

/** A save in memory, with the best scores by level. */
fun Save.Companion.fromProgress(adventure: Adventure, currentLevel: ULong, coins: ULong, bestScores: Map<ULong, UInt>): Save =
    fromProgress(adventure, currentLevel, coins, bestScores.map { BestScore(it.key, it.value) })

/** Takes in another device's save. If the two differ in their data, `mergeData` gives what is kept. */
fun Save.merge(other: Save, mergeData: (ours: String, theirs: String) -> String) {
    val (ours, theirs) = data() to other.data()
    merge(other, if (ours == theirs) ours else mergeData(ours, theirs))
}

/** An address in a level's randomness. Asking twice gives the same value, on every platform. */
data class Draws(val bits: ULong) {
    /** The address of a named part of this decision. */
    fun named(name: String): Draws = Draws(drawsNamed(bits, name))

    /** The address of one of many like decisions. */
    fun at(index: Long): Draws = Draws(drawsAt(bits, index.toULong()))

    /** A number from 0 up to, but not including, 1. */
    fun unit(): Double = drawsUnit(bits)

    /** An integer from `low` to `high`, both included. */
    fun integer(low: Long, high: Long): Long = drawsInteger(bits, low, high)

    /** True with this probability, from 0 to 1. */
    fun chance(probability: Double): Boolean = drawsChance(bits, probability)

    /** An index, as likely as its weight, or null when all are 0. */
    fun weighted(weights: List<ULong>): Int? = drawsWeighted(bits, weights)?.toInt()

    /** The numbers below `count`, in a uniformly random order. */
    fun permutation(count: Int): List<Int> = drawsOrder(bits, maxOf(count, 0).toUInt()).map(UInt::toInt)
}

/** Randomness for your own code, the same on every platform and apart from the generator's. */
fun TowerLevel.draws(name: String): Draws = Draws(levelDraws(id, name))

/** Randomness for your own code, the same on every platform and apart from the generator's. */
fun AdventureLevel.draws(name: String): Draws = Draws(levelDraws(id, name))

/** The items in the order that these draws give. */
fun <T> List<T>.shuffled(draws: Draws): List<T> = draws.permutation(size).map(::get)

/** The centre at a time, in ticks since the run began. Fractions are for drawing between ticks. */
fun Motion.xAt(tick: Double): Double = motionX(this, tick)

/** How far below its `y` the platform's top is at a time, in ticks since the run began. */
fun VerticalMotion.dropAt(tick: Double): Double = verticalDrop(this, tick)

/** Whether the platform is there, at a tick since the run began. */
fun Blinking.isSolidAt(tick: ULong): Boolean = isSolid(this, tick)

/** Opaque, as Android's and Compose's `Color` take it. */
val Colour.argb: Int
    get() = (0xff shl 24) or (red.toInt() shl 16) or (green.toInt() shl 8) or blue.toInt()

/** An `integer` parameter, or null if there is none of this name. */
fun Puzzle.Own.integer(name: String): Long? = (parameters[name] as? ParameterValue.Integer)?.v1

/** A `number` or `integer` parameter, or null if there is none of this name. */
fun Puzzle.Own.number(name: String): Double? =
    (parameters[name] as? ParameterValue.Number)?.v1 ?: integer(name)?.toDouble()

/** A `chance` or yes-or-no parameter, or null if there is none of this name. */
fun Puzzle.Own.boolean(name: String): Boolean? = (parameters[name] as? ParameterValue.Boolean)?.v1

/** A `choice` parameter, or null if there is none of this name. */
fun Puzzle.Own.choice(name: String): String? = (parameters[name] as? ParameterValue.Choice)?.v1
