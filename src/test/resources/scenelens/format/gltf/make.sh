#!/bin/sh
# Has Google's Draco and meshoptimizer compress the geometry that make.cjs defines. Needs Node.js with npm.
set -eu
cd "$(dirname "$0")"
tools=$(mktemp -d)
trap 'rm -r "$tools"' EXIT
npm install --silent --prefix "$tools" draco3d@1.5.9 meshoptimizer@1.3.0
NODE_PATH=$tools/node_modules node make.cjs
