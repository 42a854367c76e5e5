#!/bin/sh
# Rebuilds a game of mautoma from its seed, as a new save. Arguments, such as --saves DIR,
# are passed to every command.
set -eu
data=$(mktemp -d)
trap 'rm -rf "$data"' EXIT
cat > "$data/box.json" <<'END'
{}
END
mautoma tiletum new "$@" --seed=1 --difficulty medium --automas 2 --cards table --dice seed --ask outcomes --colours blue,orange --tell brief --box "$data/box.json"
mautoma tiletum next "$@" --until 5 \
  --answer='architect merchant character contract king joker' \
  --answer='houses contracts-crests king buildings' \
  --answer='Antwerpen Arles Bordeaux' \
  --answer='0 0 0 0' \
  --answer='0 0 0 0 0 0' \
  --answer=-5 \
  --answer='0 1 2 0 1 2' \
  --answer=1 \
  --answer=1 \
  --answer='bonus fair merchant fair' \
  --answer=Antwerpen \
  --answer=merchant \
  --answer=Antwerpen
mautoma tiletum fix "$@" -- 'king back 1'
cat > "$data/facts-1.json" <<'END'
{"contract_spaces": [0, 0, 0, 0, 0, 0], "fair_slots": [0, 0, 0, 0], "king_track": {"lowest": -5}, "corruption_tokens": [0, 1, 2, 0, 1, 2], "fair_cards": {"houses": {"action": "merchant"}}, "action_card": [{"number": 1, "sections": [{"die": "bonus"}, {"die": "fair", "merchant": "fair"}]}, {"number": 2, "sections": [{"die": "bonus"}, {"die": "fair", "merchant": "fair"}]}]}
END
mautoma tiletum box "$@" --load "$data/facts-1.json"
mautoma tiletum branch "$@" reseed-2 '--reseed=perché 1'
mautoma tiletum fix "$@" -- 'dice 4 4'
mautoma tiletum next "$@" --until 10 \
  --answer=4 \
  --answer=2 \
  --answer='architect merchant character contract king' \
  --answer=architect \
  --answer=impossible
mautoma tiletum next "$@" --until 48 \
  --answer=3 \
  --answer='bonus fair merchant fair' \
  --answer=plain \
  --answer=1 \
  --answer='Wien 3 points blue crest contract 4' \
  --answer=merchant \
  --answer=Arles \
  --answer=2 \
  --answer=2 \
  --answer=none \
  --answer=plain \
  --answer=Bordeaux \
  --answer=2 \
  --answer=3 \
  --answer='12 2' \
  --answer=Brugge \
  --answer=4 \
  --answer=plain \
  --answer=1 \
  --answer=merchant \
  --answer=character \
  --answer=merchant \
  --answer=Firenze \
  --answer=3 \
  --answer=2 \
  --answer='12 2' \
  --answer=Frankfurt \
  --answer=4 \
  --answer=3 \
  --answer='Bordeaux 5 4' \
  --answer=Genova \
  --answer=4 \
  --answer=plain \
  --answer=1 \
  --answer=12 \
  --answer=merchant \
  --answer=yes \
  --answer=nothing \
  --answer='architect merchant character contract king' \
  --answer=architect \
  --answer=merchant \
  --answer=3 \
  --answer=2 \
  --answer=plain \
  --answer=none \
  --answer=character \
  --answer=character \
  --answer=4 \
  --answer=3 \
  --answer=Arles \
  --answer=none \
  --answer=contract \
  --answer=contract \
  --answer=4 \
  --answer=150
