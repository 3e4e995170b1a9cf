package examples.adventure

import levelwright.*
import levelwright.data.*

fun main() {
    val adventure = Adventure(Rules("game = 'adventure'"), "launch day")
    val save = Save() // Or Save.inFile(path), which writes after each change.

    val first = save.start(adventure, save.currentLevel(), Vision.NORMAL)
    val level = first.level()
    val mix = level.puzzle as Puzzle.Mix // A screen has a `when` over the six classes.

    // Handing in the sliders as they start fails, and pays nothing.
    println("${first.play(Action.Submit)}, ${save.settle(first)}")

    fun clear(attempt: Attempt) {
        mix.solution.forEachIndexed { slider, position ->
            attempt.play(Action.Slide(slider.toUInt(), position))
        }
        println("${attempt.play(Action.Submit)}, ${save.settle(attempt)}")
    }
    clear(first.retry()) // The same puzzle. It pays in full, and opens level 2.
    clear(save.start(adventure, level.level, Vision.NORMAL)) // A replay pays half.

    check(save.currentLevel() == 2uL && save.coins() == (level.coins + level.coins / 2u).toULong())
}
