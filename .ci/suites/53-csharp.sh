# The C# example, and the tests with the whole conformance set.
source .ci/bindings.sh
build_csharp Example Tests
publish_site
dotnet "$PROGRAMS/csharp/Example.dll" | grep -c platform
dotnet "$PROGRAMS/csharp/Tests.dll"
