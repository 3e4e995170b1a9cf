# The C header is current and is C++ too, and the example and tests are clean under valgrind.
source .ci/bindings.sh
need_apt g++ valgrind
cp bindings/c/levelwright.h "$PROGRAMS/committed.h"
build_c example test cost
diff -u "$PROGRAMS/committed.h" bindings/c/levelwright.h || {
  echo 'The header was stale. Commit the one that `cargo xtask c` has now written.' >&2
  exit 1
}
for program in example test; do
  valgrind -q --error-exitcode=1 --leak-check=full --errors-for-leak-kinds=all "$PROGRAMS/$program" | tail -n 1
done
g++ -Wall -Wextra -Werror -Idist/c/include -x c++ bindings/c/example.c -x none \
  dist/c/lib/liblevelwright_ffi.a -o "$PROGRAMS/static"
"$PROGRAMS/static" | tail -n 1
