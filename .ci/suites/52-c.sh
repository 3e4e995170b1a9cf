# The C header is current and is C++ too, and the example and tests are clean under valgrind.
source .ci/bindings.sh
need_apt g++ valgrind
cp bindings/c/levelwright.h "$PROGRAMS/committed.h"
build_c example test test_progress cost
publish_site
diff -u "$PROGRAMS/committed.h" bindings/c/levelwright.h || {
  echo 'The header was stale. Commit the one that `cargo xtask c` has now written.' >&2
  exit 1
}
# Every call of the API is declared, and is in the library.
{ echo '#include "levelwright.h"'; echo 'int main(void) { void (*volatile call)(void);'
  sed 's/.*/call = (void (*)(void))&;/' target/calls/c.txt; echo 'return !call; }'; } |
  cc -x c - -Werror -Idist/c/include -Ldist/c/lib -llevelwright_ffi -o "$PROGRAMS/every_call"
for program in example test test_progress; do
  valgrind -q --error-exitcode=1 --leak-check=full --errors-for-leak-kinds=all "$PROGRAMS/$program" | tail -n 1
done
g++ -Wall -Wextra -Werror -Idist/c/include -x c++ bindings/c/example.c -x none \
  dist/c/lib/liblevelwright_ffi.a -o "$PROGRAMS/static"
"$PROGRAMS/static" | tail -n 1
