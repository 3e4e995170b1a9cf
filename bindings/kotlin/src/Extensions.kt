// What Kotlin has a better form for than UniFFI can generate.
package levelwright

import levelwright.data.Colour
import levelwright.data.Motion
import levelwright.data.ParameterValue

/** A tower whose seed is a number. A negative one stands for the same 64 bits. */
fun Tower(rules: Rules, seed: Long): Tower = Tower(rules, seed.toString())

/** An adventure whose seed is a number. A negative one stands for the same 64 bits. */
fun Adventure(rules: Rules, seed: Long): Adventure = Adventure(rules, seed.toString())

/** Randomness for your own code, the same on every platform and apart from the generator's. */
fun TowerLevel.draws(name: String): Draws = levelDraws(id, name)

/** Randomness for your own code, the same on every platform and apart from the generator's. */
fun AdventureLevel.draws(name: String): Draws = levelDraws(id, name)

/** The items in the order that these draws give. */
fun <T> List<T>.shuffled(draws: Draws): List<T> = draws.permutation(size).map(::get)

/** The centre at a time, in ticks since the run began. Fractions are for drawing between ticks. */
fun Motion.xAt(tick: Double): Double = motionX(this, tick)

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
