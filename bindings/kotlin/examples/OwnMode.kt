package examples.own

import levelwright.*
import levelwright.data.*

const val RULES = """
game = "adventure"

[[modes]]
name = "memory"
parameters.pairs = { integer = { from = 3, to = 8, levels = "1-50" } }
parameters.theme = { choice = { animals = 3, fruit = 1 } }
"""

fun main() {
    val adventure = Adventure(Rules(RULES), 7)
    val save = Save()
    repeat(10) {
        val attempt = save.start(adventure, save.currentLevel(), Vision.NORMAL)
        val level = attempt.level()
        val own = level.puzzle as Puzzle.Own
        val pairs = own.integer("pairs")!!
        val cards = (1..pairs).flatMap { listOf(it, it) }.shuffled(level.draws("deal"))
        println("level ${level.level}: ${own.choice("theme")} $cards")

        attempt.play(Action.Report(passed = true, score = 100u)) // Your game judges the round.
        check(save.settle(attempt).advanced)
    }
}
