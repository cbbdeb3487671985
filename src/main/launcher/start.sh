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
# info is short enough for its reader's classes to matter, so each kind of file is a task of its own.
[ "$task" != info ] || for word; do
    case ${word##*.} in
        obj | osg | osg[bt] | vdb | hair | glb | gltf | ply | stl | fbx | abc | usd | usd[acz]) task=info-${word##*.} ;;
    esac
done
# These spread a few seconds over so much code that profiling and optimising it costs more than it gains.
case $task in
    svg | check | info-gltf | info-glb | info-usd[cz]) compilers=-XX:TieredStopAtLevel=1 ;;
    *) compilers= ;;
esac
# A folder may take minutes.
[ "$task" != check ] || for word; do
    [ ! -d "$word" ] || compilers=
done
case " $* " in
    *" -h "* | *" --help "*) task= ;;
esac

set -f
# shellcheck disable=SC2086
set -- "-Dscenelens.home=$root" ${JAVA_OPTS:-} scenelens.cli.Main "$@"
[ ! -t 2 ] || set -- -Dscenelens.terminal=true "$@"

# jvm RUNNER ARGUMENTS...: Java with the paths and flags, which a run and its class archive must have in common.
jvm() {
    runner=$1
    shift
    [ "$kind" = command ] || [ ! -d "$app/javafx" ] || set -- --module-path "$app/javafx" --add-modules javafx.controls,javafx.fxml "$@"
    [ ! -d /sys/kernel/mm/transparent_hugepage ] || set -- -XX:+UseTransparentHugePages "$@"
    [ -z "$compilers" ] || set -- "$compilers" "$@"
    # Most of what a drawing or a check allocates is soon dropped. Reusing that room saves memory, and no time is lost.
    case $task in
        svg | check) [ -n "${JAVA_OPTS:-}" ] || set -- -XX:MaxNewSize=160m "$@" ;;
    esac
    case ${JAVA_OPTS:-} in
        *-XX:+Use*GC*) ;;
        *) [ "$kind" = window ] || set -- -XX:+UseSerialGC "$@" ;;
    esac
    "$runner" "$java" "@$launcher/$kind.options" -cp "$app/scenelens.jar:$app/lib/*" "$@"
}

# A task's first good run lists its classes for an archive, which later runs map instead of loading them one by one.
# -XX:ArchiveClassesAtExit will not do: on Java 17, a method that was waiting for the compiler at that exit stays
# interpreted in every later run.
key=$({ printf '%s ' "$root" && command -v "$java"; } | cksum)
archive=$archives/$task-${key%% *}.jsa
if [ -f "$archive" ]; then
    jvm exec "-XX:SharedArchiveFile=$archive" "$@"
elif [ -z "$task" ] || [ -n "${JAVA_OPTS:-}" ] || ! mkdir -p "$archives" 2>/dev/null || [ ! -w "$archives" ]; then
    jvm exec "$@"
fi
draft=$archive.$$
trap 'rm -f "$draft" "$draft.list"' EXIT
trap 'kill $! 2>/dev/null; wait $! || true; exit 130' INT TERM HUP
jvm exec "-XX:DumpLoadedClassList=$draft.list" "$@" &
status=0
wait $! || status=$?
if [ "$status" -le 1 ] &&
    jvm command -Xshare:dump "-XX:SharedClassListFile=$draft.list" "-XX:SharedArchiveFile=$draft" >/dev/null 2>&1; then
    mv -f "$draft" "$archive"
fi
exit "$status"
