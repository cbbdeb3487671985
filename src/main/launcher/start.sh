# Sourced by the launcher: starts the JVM for $kind, "command" or "window". docs/performance.md explains the flags.

set -f
classes=$app/scenelens.jar:$app/lib/*
archive=$app/$kind.jsa

# jvm ARGUMENT...: replaces this shell with a JVM that has Scenelens and the flags for $kind.
jvm() {
    [ "$kind" = command ] || set -- --module-path "$app/javafx" --add-modules javafx.controls,javafx.fxml "$@"
    exec "$java" "@$root/src/main/launcher/$kind.options" "-Dscenelens.home=$root" -cp "$classes" "$@"
}

[ ! -t 2 ] || JAVA_OPTS="-Dscenelens.terminal=true ${JAVA_OPTS:-}"
# shellcheck disable=SC2086
jvm ${JAVA_OPTS:-} scenelens.cli.Main "$@"
