# Sourced by the benchmarks' scripts: compiles the tests in $root, and sets $java and $classpath.
(cd "$root" && mvn --batch-mode --quiet test-compile org.apache.maven.plugins:maven-dependency-plugin:3.8.1:build-classpath \
    -Dmdep.outputFile=target/bench.classpath >&2)
java=${JAVA_HOME:+$JAVA_HOME/bin/}java
classpath=$root/target/test-classes:$root/target/classes:$(cat "$root/target/bench.classpath")
