#!/bin/sh
# Runs the bot in a container. Docker restarts a container whatever its exit status, but 78 means
# that a person must fix the settings, and retrying a rejected token gets the address banned.
# So after a 78 the container stays up, unhealthy, without the bot.

run() {
  "$@" &
  child=$!
  trap 'kill -TERM "$child"; wait "$child"; exit $?' TERM INT
  wait "$child"
}

run senet
status=$?
[ "$status" = 78 ] || exit "$status"
echo "senet: not restarting; correct the settings, or restore a backup, then recreate the container" >&2
run sleep infinity
