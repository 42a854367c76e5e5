#!/bin/sh
# Rebuilds a game of mautoma from its seed, as a new save. Arguments, such as --saves DIR,
# are passed to every command.
set -eu
data=$(mktemp -d)
cat > "$data/box.json" <<'END'
{}
END
mautoma tiletum new "$@" --seed=1 --difficulty medium --automas 1 --cards seed --dice seed --box "$data/box.json"
mautoma tiletum next "$@" --until 11 \
  --answer='0 0 1 1 2 2' \
  --answer=-10 \
  --answer='6 house Venezia' \
  --answer='contract architect merchant king joker character' \
  --answer='Bordeaux Frankfurt Hamburg London Lyon Praha Strasbourg Venezia' \
  --answer='1 crest black' \
  --answer='5 leave king 1 pillar Firenze' \
  --answer='contract 7 contract 8 crest red contract 6 contract 16' \
  --answer='1 2 3 4 5 6' \
  --answer='5 leave king 1' \
  --answer='pillars upper-floors cathedrals king' \
  --answer='Leipzig 1' \
  --answer='Frankfurt 1 Praha 1' \
  --answer='7 2' \
  --answer='Nürnberg 1 Wien 1' \
  --answer='Frankfurt 1 Wien 1' \
  --answer=none \
  --answer='Frankfurt other Hamburg other crest white' \
  --answer=other \
  --answer='3 2 1 0' \
  --answer='Frankfurt Strasbourg Praha' \
  --answer=character \
  --answer='1 crest green 3 contract 3' \
  --answer=king
cat > "$data/facts-1.json" <<'END'
{"pillar_spaces": 3}
END
mautoma tiletum box "$@" --load "$data/facts-1.json"
mautoma tiletum next "$@" --until 34 \
  --answer='6 to 2 cathedral Firenze crest yellow' \
  --answer='7 6' \
  --answer='Leipzig other Nürnberg other' \
  --answer='4 king 4 house Genova pillar Lyon character character' \
  --answer='6 house Frankfurt pillar Praha cathedral Lyon' \
  --answer=other \
  --answer='1 contract 2' \
  --answer='1 leave king 5 house Troyes pillar Paris cathedral Praha take Verona crest yellow' \
  --answer=0 \
  --answer='Köln 1 Strasbourg 1' \
  --answer=none \
  --answer=0 \
  --answer='Hamburg other Köln crest yellow' \
  --answer='5 leave character character crest white' \
  --answer='5 3' \
  --answer='Arles 1 Troyes 1' \
  --answer='Toulouse 1' \
  --answer='Paris 1 Strasbourg 1' \
  --answer='Arles crest green Lyon other Paris other' \
  --answer='5 to 3 king 5 house Nürnberg take Firenze crest blue character king' \
  --answer='4 leave contract 6' \
  --answer='1 crest red 2 crest blue 6 contract 1' \
  --answer='5 leave king 3 pillar Milano cathedral Lyon character merchant' \
  --answer='5 house Verona cathedral Praha take Strasbourg other' \
  --answer=271
