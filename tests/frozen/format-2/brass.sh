#!/bin/sh
# Rebuilds a game of mautoma from its seed, as a new save. Arguments, such as --saves DIR,
# are passed to every command.
set -eu
data=$(mktemp -d)
trap 'rm -rf "$data"' EXIT
mautoma brass new "$@" --seed=1 --difficulty hard --map standard --cards seed --hand dealt --follow faq --order spent
mautoma brass next "$@" --until 6 \
  --answer='build coal Burnley' \
  --answer='link Blackburn Burnley' \
  --answer=Manchester
mautoma brass branch "$@" reseed-1 '--reseed=perché 1'
mautoma brass fix "$@" -- 'hand add coal'
mautoma brass fix "$@" -- 'deck remove 18'
mautoma brass fix "$@" -- 'deck return 18'
mautoma brass fix "$@" -- 'spent player 9'
mautoma brass fix "$@" -- 'round 3'
mautoma brass next "$@" --until 78 \
  --answer='build cotton Macclesfield' \
  --answer='loan 20' \
  --answer=shipyard \
  --answer='develop port coal' \
  --answer=Oldham \
  --answer='link Burnley Colne' \
  --answer=Manchester \
  --answer='loan 30' \
  --answer=coal \
  --answer=pass \
  --answer=Stockport \
  --answer='build port Liverpool' \
  --answer='build cotton Stockport double' \
  --answer=Bolton \
  --answer=port \
  --answer=pass \
  --answer=Liverpool \
  --answer='link Manchester Stockport' \
  --answer=Birkenhead \
  --answer=pass \
  --answer=Preston \
  --answer='build iron Manchester' \
  --answer='loan 30' \
  --answer='build port Preston' \
  --answer='loan 10' \
  --answer=coal \
  --answer='build port Preston' \
  --answer='build coal Warrington double' \
  --answer=Oldham \
  --answer=Stockport \
  --answer='loan 20' \
  --answer=Liverpool \
  --answer='develop coal coal' \
  --answer=Rochdale \
  --answer='link Manchester Warrington Warrington Wigan' \
  --answer=iron \
  --answer='loan 30' \
  --answer=Stockport \
  --answer=pass \
  --answer=Manchester \
  --answer='loan 10' \
  --answer=Birkenhead \
  --answer='build port Preston' \
  --answer='build coal Manchester' \
  --answer='build coal Oldham double' \
  --answer=iron \
  --answer='Ellesmere Port' \
  --answer='link Fleetwood Preston Manchester Oldham' \
  --answer=iron \
  --answer='develop cotton' \
  --answer=Wigan \
  --answer=pass \
  --answer=Birkenhead \
  --answer=pass \
  --answer=Liverpool \
  --answer=pass \
  --answer=Bury \
  --answer=pass
