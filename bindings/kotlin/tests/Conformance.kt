// Checks conformance/ through the typed classes.
package tests

import com.google.gson.*
import java.io.File
import java.security.MessageDigest
import levelwright.*
import levelwright.data.*

fun checkConformance(): Int {
    val count = JsonParser.parseString(read("index.json")).asJsonArray.sumOf { path ->
        val case = JsonParser.parseString(read(path.asString)).asJsonObject
        val rules = Rules(read(case["rules"].asString), case["packs"].asJsonArray.map { read(it.asString) })
        case["checks"].asJsonArray.onEachIndexed { index, check ->
            compare(check.asJsonObject["expect"], answer(rules, check.asJsonObject), "$path, check $index")
        }.size()
    }
    return count.also { check(it > 0) }
}

private fun read(path: String) = File("conformance", path).readText()

private fun answer(rules: Rules, check: JsonObject): Any? {
    val tower by lazy { Tower(rules, check["seed"].asString) }
    val adventure by lazy { Adventure(rules, check["seed"].asString) }
    val isTower = rules.game() == "tower"
    fun number(key: String) = check[key].asLong.toULong()
    return when (check["kind"].asString) {
        "level" -> if (isTower) tower.level(number("level")) else adventure.level(number("level"))
        "replay" -> tower.replay(check["recording"].asString)
        "score" -> adventure.practise(number("level"), Vision.valueOf(check["vision"].asString.uppercase())).use {
            check["actions"].asJsonArray.map { action -> it.play(action(action.asJsonObject)) }.last()
        }
        else -> {
            val lines = (number("first")..number("last")).joinToString("") {
                val id = if (isTower) tower.id(it) else adventure.id(it)
                "$id ${(if (isTower) tower.contentHash(it) else adventure.contentHash(it)).toHexString()}\n"
            }
            MessageDigest.getInstance("SHA-256").digest(lines.toByteArray()).toHexString()
        }
    }
}

private fun action(json: JsonObject): Action {
    fun index(key: String) = json[key].asInt.toUInt()
    return when (json["kind"].asString) {
        "slide" -> Action.Slide(index("slider"), index("position"))
        "swap" -> Action.Swap(index("first"), index("second"))
        "pick" -> Action.Pick(index("index"))
        "wait" -> Action.Wait(json["seconds"].asDouble)
        else -> Action.Submit
    }
}

private fun compare(pinned: JsonElement, actual: Any?, where: String) {
    val same = when {
        actual == null || pinned is JsonNull -> actual == null && pinned is JsonNull
        actual is ParameterValue -> return compare(pinned, field(actual, "v1"), where)
        pinned is JsonObject && actual is String -> JsonParser.parseString(actual) == pinned
        pinned is JsonObject -> return pinned.entrySet().forEach { (key, it) -> compare(it, field(actual, key), "$where.$key") }
        pinned is JsonArray && actual is List<*> && actual.size == pinned.size() ->
            return pinned.forEachIndexed { index, it -> compare(it, actual[index], "$where[$index]") }
        actual is Colour -> pinned.asString == "#" + actual.argb.toHexString().removePrefix("ff")
        actual is Enum<*> -> squash(pinned.asString) == squash(actual.name)
        actual is Double -> pinned.asDouble == actual
        else -> pinned.asString == actual.toString()
    }
    check(same) { "$where: $pinned is pinned, but it is $actual" }
}

private fun field(owner: Any, key: String): Any? = when {
    owner is Map<*, *> -> owner[key]
    key == "game" -> owner.javaClass.simpleName.removeSuffix("Level").lowercase()
    key == "kind" && owner is Puzzle -> owner.javaClass.simpleName.replace(Regex("\\B[A-Z]"), "_$0").lowercase()
    else -> owner.javaClass.declaredFields.single { squash(it.name) == squash(key) }.apply { isAccessible = true }[owner]
}

private fun squash(name: String) = name.filter(Char::isLetterOrDigit).lowercase()
