#!/bin/sh
# Rebuilds a game of mautoma from its seed, as a new save. Arguments, such as --saves DIR,
# are passed to every command.
set -eu
data=$(mktemp -d)
trap 'rm -rf "$data"' EXIT
cat > "$data/position.json" <<'END'
{"map": null, "difficulty": null, "follow": null, "order": null, "era": "canal", "round": 7, "phase": "turns", "to_move": "player", "first": "player", "actions_left": null, "tiles": [], "links": [], "coal_market": null, "iron_market": null, "distant_marker": 0, "distant_deck": [], "distant_discards": [], "automa_deck": [18], "automa_discards": [], "automa_layers": [], "automa": {"points": 0, "mat": null, "spent": 0}, "player": {"points": 0, "mat": null, "spent": 0, "money": null, "income_space": null, "hand": [], "deck": []}}
END
mautoma brass new "$@" --seed=1 --difficulty medium --map reduced --cards table --hand table --follow rulebook --order fixed --position "$data/position.json"
mautoma brass next "$@" --until 6 \
  --answer='build port Warrington' \
  --answer='link Warrington Wigan' \
  --answer=34 \
  --answer=25 \
  --answer='loan 30'
mautoma brass branch "$@" reseed-1 '--reseed=perché 1'
mautoma brass fix "$@" -- 'tile Wigan slot 2 automa coal 2 cubes 1'
mautoma brass next "$@" --until 18 \
  --answer='build cotton Bury' \
  --answer=16 \
  --answer='loan 20' \
  --answer='build cotton Manchester' \
  --answer='build port Liverpool' \
  --answer='build port Lancaster' \
  --answer=15 \
  --answer=8
mautoma brass fix "$@" -- 'link Wigan Bolton player'
mautoma brass next "$@" --until 59 \
  --answer='build port Lancaster' \
  --answer='build port Fleetwood' \
  --answer=33 \
  --answer=37 \
  --answer=18 \
  --answer=2 \
  --answer=2 \
  --answer='loan 20' \
  --answer='develop cotton' \
  --answer='develop cotton iron' \
  --answer=pass \
  --answer=4 \
  --answer='loan 20' \
  --answer='build cotton Bury' \
  --answer=17 \
  --answer=2 \
  --answer='loan 10' \
  --answer='link Bolton Bury' \
  --answer=31 \
  --answer=20 \
  --answer='develop cotton' \
  --answer=pass \
  --answer=pass \
  --answer=pass \
  --answer=24 \
  --answer=35 \
  --answer=pass \
  --answer=pass \
  --answer=15 \
  --answer=pass \
  --answer=pass \
  --answer=2 \
  --answer=pass \
  --answer='develop coal'
