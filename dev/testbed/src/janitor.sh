#!/bin/sh
# Usage: janitor.sh FOLDER SIGNAL
# Standard input closes when the owner of FOLDER ends, however it ends. What it left is then removed.
read -r _
if pid=$(cat "$1/server.pid"); then
    kill -s "$2" "$pid"
    for _ in 1 2 3 4 5 6 7 8 9 10; do
        kill -0 "$pid" || break
        sleep 1
    done
fi
rm -rf "$1"
