// Run from the repository's root. `cost RULES ROUNDS LEVELS` is for `cargo xtask cost`.
package tests

import kotlin.system.measureNanoTime
import levelwright.*

fun main(arguments: Array<String>) {
    if (arguments.firstOrNull() == "cost") {
        return println(cost(Rules(arguments[1]), arguments[2].toInt(), arguments[3].toULong()))
    }
    println("${checkConformance()} conformance checks passed in Kotlin")
    errors()
    draws()
    ownModes()
    streamAndClimb()
    recordings()
    tiltAndMovement()
    everyCallIsThere()
    saves()
    tracksAndMerging()
    refresh()
    println("the Kotlin tests passed")
}

@Volatile private var kept: Any? = null

private fun cost(rules: Rules, rounds: Int, levels: ULong): Double {
    val level: (ULong) -> Any = if (rules.game() == "tower") Tower(rules, 0)::level else Adventure(rules, 0)::level
    return (1..rounds).minOf { measureNanoTime { for (number in 1uL..levels) kept = level(number) } } / levels.toDouble()
}
