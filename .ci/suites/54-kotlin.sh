# The Kotlin examples, and the tests with the whole conformance set. Swift is only generated.
source .ci/bindings.sh
build_kotlin
use_command
run_kotlin examples.adventure.PlayAdventureKt
run_kotlin examples.own.OwnModeKt
run_kotlin tests.MainKt
grep -q 'class Tower\b' dist/kotlin/swift/levelwright.swift
