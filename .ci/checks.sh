# Sourced by the checks: a scratch folder, "check DESCRIPTION COMMAND...", and "finish".

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
export XDG_CONFIG_HOME=$scratch/config XDG_CACHE_HOME=$scratch/cache
passed=0
failed=0

check() {
    local description=$1
    shift
    if "$@"; then
        echo "ok   $description"
        passed=$((passed + 1))
    else
        echo "FAIL $description"
        failed=$((failed + 1))
    fi
}

# opens_silently LAUNCHER... : the window shows a scene, saves itself and prints nothing.
opens_silently() {
    rm -f "$scratch/window.png"
    "$@" --screenshot "$scratch/window.png" >"$scratch/printed" 2>&1 && [ "$(wc -c <"$scratch/window.png")" -gt 50000 ] && ! grep '' "$scratch/printed"
}

finish() {
    echo "$passed passed, $failed failed"
    [ "$failed" = 0 ]
}
