# Sourced by the launcher: builds $app. Says one line on standard error, and nothing on standard output.

javac=${java%java}javac
command -v "$javac" >/dev/null 2>&1 ||
    fail "Building needs a JDK, 17 or newer, and this Java is only a runtime (Debian, Ubuntu: apt install default-jdk)."
version=$("$javac" -version 2>&1 | sed -n 's/^javac \([0-9]*\).*/\1/p')
[ "${version:-0}" -ge 17 ] || fail "This JDK is too old. Install 17 or newer, or set JAVA_HOME to one."
command -v mvn >/dev/null 2>&1 || fail "Building needs Maven. Install it (Debian, Ubuntu: apt install maven)."
mkdir -p "$root/target" 2>/dev/null || fail "$root is not writable, so Scenelens cannot be built there."

# A pipeline may start many at once. One builds, and the rest wait for it.
lock=$root/target/app.lock
until ln -s $$ "$lock" 2>/dev/null; do
    [ -w "$root/target" ] || fail "$root/target is not writable, so Scenelens cannot be built there."
    builder=$(readlink "$lock") && ! kill -0 "$builder" 2>/dev/null && rm -f "$lock"
    sleep 1
done
trap 'rm -f "$lock"' EXIT
trap 'exit 130' INT TERM

if ! is_built; then
    echo "scenelens: building; the first time takes a minute or so" >&2
    rm -rf "$app"
    mkdir -p "$app"
    # Stamped before the build, so that a source saved during it counts as newer.
    touch "$app/building"
    log=$root/target/app.log
    if ! (cd "$root" && mvn --batch-mode -Dapp package) >"$log" 2>&1 </dev/null; then
        grep '^\[ERROR\]' "$log" | head -n 12 >&2
        fail "the build failed; see $log"
    fi
    mv "$app/building" "$app/built"
fi
rm -f "$lock"
trap - EXIT INT TERM
