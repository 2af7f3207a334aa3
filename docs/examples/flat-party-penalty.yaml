# Each companion costs a flat 5%, so three in a tropical forest have 40%.
wsg:
  party_penalty: flat
