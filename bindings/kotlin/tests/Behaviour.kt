// What the conformance set does not reach.
package tests

import com.sun.net.httpserver.HttpServer
import java.io.File
import java.net.InetAddress
import java.net.InetSocketAddress
import kotlin.io.path.createTempDirectory
import kotlin.math.abs
import levelwright.*
import levelwright.data.*

private val tower = Tower(Rules("game = 'tower'"), 0)
private val adventure = Adventure(Rules("game = 'adventure'"), 0)

fun errors() {
    refused<LevelwrightException.Rules>("line 2: `physics.gravity`") { Tower(Rules("game = 'tower'\nphysics.gravity = 0"), 0) }
    refused<LevelwrightException.Rules>("adventure") { Tower(Rules("game = 'adventure'"), 0) }
    refused<LevelwrightException.Level>("no level 0") { tower.level(0u) }
    refused<LevelwrightException.Level>("locked") { Save().start(adventure, 2u, Vision.NORMAL) }
    refused<LevelwrightException.Id>("typo") { tower.show(tower.id(42u).replace("-42-", "-43-")) }
    refused<LevelwrightException.Recording>("not a recording") { tower.replay("{}") }
    refused<LevelwrightException.Answer>("takes `slide`") { adventure.practise(1u, Vision.NORMAL).play(Action.Pick(0u)) }
    refused<LevelwrightException.Argument>("practice") { Save().settle(adventure.practise(1u, Vision.NORMAL)) }
    refused<LevelwrightException.Argument>("no day") { dailyColour("2027-02-30", "0") }
    refused<IllegalStateException>("destroyed") { tower.withSeed("1").apply { close() }.level(1u) }
}

fun draws() {
    val draws = tower.level(42u).draws("loot").named("chest").at(3)
    check(draws.bits == 0xdb246b1aba92f58auL && draws.integer(1, 6) == 6L && draws.unit() == 0.8560244503265257)
    val items = (1..20).toList()
    check(items.shuffled(draws).let { it != items && it.sorted() == items })
    check(Tower(Rules("game = 'tower'"), -1).level(1u) == tower.show(tower.withSeed("${ULong.MAX_VALUE}").id(1u)))
}

fun ownModes() {
    val rules = "game = 'adventure'\n[[modes]]\nname = 'm'\nparameters = { a = 2, b = 0.5, c = true, d.choice.x = 1 }"
    with(Adventure(Rules(rules), 0).level(1u).puzzle as Puzzle.Own) {
        check(listOf(integer("a"), number("a"), number("b"), boolean("c"), choice("d"), integer("b")) == listOf(2L, 2.0, 0.5, true, "x", null))
    }
    check(adventure.unlockedBy(5u) == adventure.openAt(6u) - adventure.openAt(5u).toSet())
}

fun streamAndClimb() {
    val stream = tower.stream(150u, every = 2.0)
    val live = mutableSetOf<UInt>()
    var y = 0.0
    repeat(1000) {
        val change = stream.advance(y)
        y += 1 - change.shift
        check(change.removed.all(live::remove))
        check((change.platforms.map { it.id } + change.pickups.map { it.id } + change.enemies.map { it.id }).all(live::add))
    }
    check(y < 200 && live.size in 1..100 && stream.level() > 152u)
    val motion = tower.level(150u).platforms.firstNotNullOf { it.motion }
    check(motion.xAt((motion.periodTicks - motion.phaseTicks).toDouble()) == motion.fromX)

    val (climb, proof) = tower.climb(1u) to tower.proof(1u)
    check(climb.scene().sprites.first().what is SpriteKind.Platform)
    while (climb.state().level < 3u) check(climb.step(proof.nextInput()).ended == null)

    check(tower.resumeClimb(climb.checkpoint()).state().score == climb.state().score)
    check(tower.resumeStream(climb.checkpoint()).advance(0.0).entered.single().level == 3uL)
    check(VerticalMotion(2.0, 100u, 0u).dropAt(25.0) == 1.0 && !Blinking(5u, 10u, 0u).isSolidAt(15u))
}

fun recordings() {
    val proof = tower.proof()
    val replay = tower.replay(tower.record("1", List(3000) { proof.nextInput() }))
    check(replay.cleared && replay.state.tick == 3000uL && tower.replay(tower.solve("1-3")).cleared)
    check(tower.verify(42u).isEmpty() && adventure.verify(42u).isEmpty())
    val perTick = Tower("game = 'tower'\nphysics = { gravity = 0.5, jump_speed = 12 }")
    check("per tick" in perTick.verify(43u).single().reason)
}

fun tiltAndMovement() {
    val physics = "steering = 'analogue', run_speed = 8, coast_drag = 30, integrator = 'trapezoid'"
    val tilted = Tower("game = 'tower'\ngenerator = 2\nphysics = { $physics }")
    val movement = checkNotNull(tilted.movement())
    check(movement.steering == Steering.ANALOGUE && movement.air == Running(8.0, null, RunRate(0.0, 30.0), null))
    check(tilted.level(1u).let { it.movement == movement && it.setup.integrator == Integrator.TRAPEZOID })
    check(tower.movement() == null && tower.level(1u).movement == null)

    val climb = tilted.climb(1u)
    // The second is written as it was before there was a tilt.
    val inputs = listOf(Input(Steer.NONE, jump = false, swap = false, tilt = -25), Input(Steer.LEFT, false, false))
    for ((input, speed) in inputs.zip(listOf(-2, -8))) {
        climb.step(input)
        check(abs(climb.state().vx - speed) < 1e-4)
    }
    check(tilted.replay(tilted.record("1", inputs)).state == climb.state())
    check(Tower("game = 'tower'\nspawn.sideways = 0").advice("1-5").any { it.kind == AdviceKind.STRAIGHT_HOPS })
}

fun everyCallIsThere() {
    val calls = File("target/calls/kotlin.txt").readLines().map { it.split('.') }
    val lacking = calls.filterNot { (owner, member) ->
        val type = Class.forName("levelwright.$owner")
        // Kotlin adds a hash to the name of a method with unsigned types.
        val methods = (listOf(type) + type.classes).flatMap { it.methods.asList() }.map { it.name.substringBefore('-') }
        member in methods || member == "<init>" && type.constructors.size > 2
    }
    check(calls.isNotEmpty() && lacking.isEmpty()) { "Kotlin lacks $lacking" }
}

fun saves() = inFolder { folder ->
    val path = File(folder, "sauvegardé.json").path
    val file = Save.inFile(path, first = Save.fromProgress(adventure, 31u, 50u, mapOf(3uL to 90u)))
    val other = Save.inFile(path)
    file.spend(5u)
    file.setData("scarf")
    refused<LevelwrightException.Save>("another writer") { other.spend(15u, "hat = 🎩") }
    check(other.data() == "scarf" && other.coins() == 45uL)
    other.spend(15u, "hat = 🎩")
    refused<LevelwrightException.Argument>("cannot be spent") { file.spend(31u, "crown") }
    refused<LevelwrightException.Save>("another writer") { file.setData("scarf, boots") }

    val updated = Adventure(Rules("game = 'adventure'\ncolours.hue = 10"), 0)
    for (save in listOf(Save.inFile(path, first = Save()), Save.fromJson(file.toJson()))) {
        check(save.coins() == 30uL && save.bestScore(3u) == 90u && save.data() == "hat = 🎩")
        check(save.level(updated, 30u) == adventure.level(30u) && save.level(updated, 31u) == updated.level(31u))
    }
    File(path).writeText("{")
    refused<LevelwrightException.Save>("sauvegardé.json") { Save.inFile(path) }
}

fun tracksAndMerging() {
    val rules = "game = 'adventure'\ngenerator = 2\ntiers = [{ name = 'calm', coins = 10 }]\n" +
        "modes = [{ name = 'golf', rewards = { stars = [9, 6, 4], lower_is_better = true, star_coins = 2 } }]"
    val golf = Adventure(Rules(rules), 0)
    val (phone, tablet) = Save() to Save()
    val today = java.time.LocalDate.of(2027, 1, 2)
    val attempt = phone.startDay("daily", golf, "$today", Vision.NORMAL)
    attempt.play(Action.Report(true, 5u))
    check(phone.settle(attempt).coins == 14u && attempt.starReward().stars == 2u && attempt.date() == "$today")
    check(attempt.level() == golf.level(levelOfDay("$today")) && phone.buy("hat", 12u, "hat"))
    check(tablet.grant("gift", 3u))
    tablet.skip(1u)

    refused<LevelwrightException.Argument>("differ in their data") { tablet.merge(phone) }
    tablet.merge(phone) { ours, theirs -> ours + theirs }
    check(tablet.coins() == 5uL && tablet.purchases() == listOf("hat") && tablet.data() == "hat")
    check(tablet.streak("daily", "${today.plusDays(1)}").current == 1u && tablet.result(1u).skipped)
    check(tablet.track().currentLevel == 2uL && dailyColourUnder("2031-08-11", "0", 2u).argb == 0xff4ccffb.toInt())
}

/** The site is published here, since a stored one would name rules that may have changed. */
fun refresh() = inFolder { folder ->
    fun levelwright(vararg arguments: String) =
        check(ProcessBuilder(System.getenv("LEVELWRIGHT"), *arguments).inheritIO().start().waitFor() == 0)
    val pack = File(folder, "pack.toml").apply { writeText("levels = '2-3'\nforce_mode = 'gradient'") }
    levelwright("pack", "keygen", "--out", "$folder")
    levelwright("pack", "publish", "adventure", "$pack", "--key", "$folder/levelwright.key", "--site", "$folder/site", "--title", "Test")

    val server = HttpServer.create(InetSocketAddress(InetAddress.getByName("127.0.0.1"), 0), 0)
    server.createContext("/") { exchange ->
        val body = File("$folder/site", exchange.requestURI.path).readBytes()
        exchange.sendResponseHeaders(200, body.size.toLong())
        exchange.responseBody.use { it.write(body) }
    }
    server.start()
    try {
        fun cache(title: String) =
            ContentCache("$folder/$title", "http://127.0.0.1:${server.address.port}", File(folder, "levelwright.pub").readText(), title)
        check(cache("Test").load().version() == 0uL)
        val pending = cache("Test").syncInBackground()
        val refreshed = (1..3000).firstNotNullOf { Thread.sleep(10); pending.poll() }
        check(refreshed.outcome == RefreshOutcome.UPDATED && pending.poll() == null)
        check(cache("Test").sync().outcome == RefreshOutcome.UNCHANGED)

        val live = adventure.withContent(cache("Test").load())
        check(live.level(2u).puzzle is Puzzle.Gradient && live.level(1u) == adventure.level(1u))
        check(live.skipped(refreshed.content).isEmpty() && adventure.skipped(refreshed.content).size == 1)
        refused<LevelwrightException.Content>("Other") { cache("Other").sync() }
    } finally {
        server.stop(0)
    }
}

private fun inFolder(test: (File) -> Unit) {
    val folder = createTempDirectory().toFile()
    try { test(folder) } finally { folder.deleteRecursively() }
}

private inline fun <reified E : Exception> refused(words: String, action: () -> Any?) {
    val error = runCatching(action).exceptionOrNull()
    check(error is E && words in error.message!!) { "wanted ${E::class} with \"$words\", but got $error" }
}
