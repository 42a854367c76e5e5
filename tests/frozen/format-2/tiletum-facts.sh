#!/bin/sh
# Rebuilds a game of mautoma from its seed, as a new save. Arguments, such as --saves DIR,
# are passed to every command.
set -eu
data=$(mktemp -d)
trap 'rm -rf "$data"' EXIT
cat > "$data/box.json" <<'END'
{}
END
mautoma tiletum new "$@" --seed=1 --difficulty medium --automas 3 --cards seed --dice table --beat-your-score --ask facts --box "$data/box.json"
mautoma tiletum next "$@" --until 4 \
  --answer='1 1 1 2 2 2 3 3 4 4 5 5 6 6' \
  --answer=0 \
  --answer='architect merchant character contract king joker' \
  --answer=none \
  --answer=empty \
  --answer=none \
  --answer=none \
  --answer='Bordeaux other other' \
  --answer='houses contracts-crests king buildings' \
  --answer=1 \
  --answer='Paris other other'
mautoma tiletum branch "$@" reseed-1 '--reseed=perché 1'
mautoma tiletum fix "$@" -- 'crests red'
mautoma tiletum fix "$@" -- 'house Köln'
cat > "$data/facts-2.json" <<'END'
{"town_tiles": ["Antwerpen", "Arles", "Bordeaux", "Brugge", "Firenze", "Frankfurt", "Genova", "Hamburg"], "routes_complete": ["Bordeaux", "Paris", "Tiletum"], "routes": {"Bordeaux": {"Paris": 2}, "Paris": {"Tiletum": 1}}, "house_counts": {"4": {"Bordeaux": 0, "Paris": 1}}}
END
mautoma tiletum box "$@" --load "$data/facts-2.json"
mautoma tiletum next "$@" --until 60 \
  --answer=1 \
  --answer=0 \
  --answer='Tiletum other other' \
  --answer=architect \
  --answer=king \
  --answer=1 \
  --answer=none \
  --answer=0 \
  --answer=king \
  --answer=none \
  --answer=2 \
  --answer=other \
  --answer='1 1 1 2 2 2 3 3 4 4 5 5 6 6' \
  --answer=0 \
  --answer='Antwerpen Arles Bordeaux' \
  --answer=1 \
  --answer=none \
  --answer=none \
  --answer=none \
  --answer=character \
  --answer=character \
  --answer=none \
  --answer=1 \
  --answer=0 \
  --answer=none \
  --answer=none \
  --answer=1 \
  --answer=0 \
  --answer=none \
  --answer=none \
  --answer=contract \
  --answer=character \
  --answer=none \
  --answer=none \
  --answer=none \
  --answer=none \
  --answer=none \
  --answer=none \
  --answer=5 \
  --answer=other \
  --answer='1 1 1 2 2 2 3 3 4 4 5 5 6 6' \
  --answer=0 \
  --answer=king \
  --answer=none \
  --answer=king \
  --answer=1 \
  --answer=0 \
  --answer=none \
  --answer=1 \
  --answer=0 \
  --answer=5 \
  --answer=other \
  --answer='1 1 1 2 2 2 3 3 4 4 5 5 6 6' \
  --answer=0 \
  --answer=none \
  --answer=none \
  --answer=contract \
  --answer=contract \
  --answer=1 \
  --answer=0 \
  --answer=architect \
  --answer=none \
  --answer=1 \
  --answer=1 \
  --answer=0 \
  --answer=empty \
  --answer=Brugge \
  --answer=none \
  --answer='Brugge other other' \
  --answer=none \
  --answer=none \
  --answer=3 \
  --answer=150
