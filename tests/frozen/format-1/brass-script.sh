#!/bin/sh
# Rebuilds a game of mautoma from its seed, as a new save. Arguments, such as --saves DIR,
# are passed to every command.
set -eu
data=$(mktemp -d)
mautoma brass new "$@" --seed=2 --difficulty medium --map standard --cards seed --hand dealt
mautoma brass next "$@" --until 12 \
  --answer='build cotton Manchester' \
  --answer='build cotton Lancaster double' \
  --answer=Bolton \
  --answer=iron \
  --answer='loan 10' \
  --answer=Warrington \
  --answer='develop cotton coal' \
  --answer=Bury \
  --answer=pass \
  --answer=coal
mautoma brass fix "$@" -- 'money 40'
mautoma brass next "$@" --until 50 \
  --answer='build coal Warrington' \
  --answer='build coal Blackburn double' \
  --answer=Macclesfield \
  --answer=port \
  --answer='build cotton Oldham' \
  --answer='build port Ellesmere Port' \
  --answer=pass \
  --answer=shipyard \
  --answer='loan 10' \
  --answer=iron \
  --answer='sell Oldham distant' \
  --answer=Preston \
  --answer='Manchester Warrington' \
  --answer='build coal Wigan' \
  --answer='develop iron' \
  --answer=iron \
  --answer='develop shipyard' \
  --answer=Manchester \
  --answer='loan 20' \
  --answer=Liverpool \
  --answer='build cotton Bolton' \
  --answer=pass \
  --answer=Warrington \
  --answer='build iron Rochdale' \
  --answer='build iron Blackburn double' \
  --answer=Manchester \
  --answer=shipyard \
  --answer='build iron Bolton double' \
  --answer=port \
  --answer=Macclesfield \
  --answer='build coal Manchester' \
  --answer=2
mautoma brass branch "$@" reseed-1 --reseed=5
mautoma brass next "$@" --until 76 \
  --answer='loan 10' \
  --answer=Macclesfield \
  --answer='build coal Blackburn double over' \
  --answer=Liverpool \
  --answer=iron \
  --answer=1 \
  --answer='build coal Oldham' \
  --answer=1 \
  --answer='develop cotton cotton' \
  --answer=Wigan \
  --answer=1 \
  --answer='link Warrington Wigan' \
  --answer=Stockport \
  --answer=2 \
  --answer='develop cotton' \
  --answer=shipyard \
  --answer='sell Bolton distant' \
  --answer=shipyard \
  --answer='develop shipyard shipyard' \
  --answer=Warrington \
  --answer='link Manchester Stockport Preston Wigan' \
  --answer=iron \
  --answer=2 \
  --answer=pass \
  --answer=pass \
  --answer=pass
