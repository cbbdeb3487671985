# Sourced by the launchers: runs Scenelens from $app with $java. $root holds the samples, $launcher the JVM's flags,
# and $archives receives class archives.

# In the C locale, Java cannot open a file whose name is not ASCII.
case ${LC_ALL:-${LC_CTYPE:-${LANG:-C}}} in
    C | POSIX) export LC_ALL=C.UTF-8 ;;
esac

case ${1:-} in
    info | check | diff | convert | svg | sample) kind=command task=$1 ;;
    completion | -h | --help | -V | --version) kind=command task= ;;
    *) kind=window task=window ;;
esac
case " $* " in
    *" -h "* | *" --help "*) task= ;;
esac

set -f
# shellcheck disable=SC2086
set -- "-Dscenelens.home=$root" -cp "$app/scenelens.jar:$app/lib/*" ${JAVA_OPTS:-} scenelens.cli.Main "$@"
[ "$kind" = command ] || [ ! -d "$app/javafx" ] || set -- --module-path "$app/javafx" --add-modules javafx.controls,javafx.fxml "$@"
[ ! -t 2 ] || set -- -Dscenelens.terminal=true "$@"
[ ! -d /sys/kernel/mm/transparent_hugepage ] || set -- -XX:+UseTransparentHugePages "$@"
case ${JAVA_OPTS:-} in
    *-XX:+Use*GC*) ;;
    *) [ "$kind" = window ] || set -- -XX:+UseSerialGC "$@" ;;
esac
set -- "@$launcher/$kind.options" "$@"

# A task's first good run leaves an archive of its classes, which later runs map instead of loading them one by one.
archive=$archives/$task-$(printf %s "$root $(command -v "$java")" | cksum | cut -d ' ' -f 1).jsa
if [ -f "$archive" ]; then
    exec "$java" "-XX:SharedArchiveFile=$archive" "$@"
elif [ -z "$task" ] || [ -n "${JAVA_OPTS:-}" ] || ! mkdir -p "$archives" 2>/dev/null || [ ! -w "$archives" ] ||
    ! "$java" -Xshare:on -version >/dev/null 2>&1; then
    exec "$java" "$@"
fi
"$java" "-XX:ArchiveClassesAtExit=$archive.$$" "$@" &
trap 'kill $! 2>/dev/null; wait $! || rm -f "$archive.$$"; exit 130' INT TERM HUP
status=0
wait $! || status=$?
if [ "$status" -le 1 ] && [ -f "$archive.$$" ]; then
    mv -f "$archive.$$" "$archive"
fi
rm -f "$archive.$$"
exit "$status"
