# The Blue Mountain percentile rules.
percentile:
  assumed: {dex: 15, per: 15, know: 15, luck: 15, rank: 0}
  # Skill is (stat - average_stat) x per_point + rank x per_rank. Two stats share per_point.
  skill: {average_stat: 15, per_point: 3, per_rank: 5, halves_round: down}

  open_ended: true
  adds_from: 96 # this face or higher rolls again, and adds
  subtracts_up_to: 5 # a first face this low rolls again, and subtracts

  # The d100 plus skill. game modifies the Game Table; meat is a percentage of the listed food;
  # tells is what /grounds learns. After damage, a d100 over grievous_over (plus
  # grievous_over_luck_times x LUCK) is a grievous wound.
  bands:
    absolute-success: {total: 176 or more, finds_game: true, game: 5, meat: 125, hide: intact, tells: quality}
    success: {total: 111-175, finds_game: true, game: 0, meat: 100, hide: intact, tells: quality}
    near-success: {total: 91-110, finds_game: true, game: -8, meat: 75, hide: flawed, tells: if-below-decent}
    partial-success: {total: 76-90, finds_game: true, game: -15, meat: 50, hide: flawed, tells: if-below-decent}
    failure: {total: 6-75, meat: 25, hide: ruined, tells: nothing}
    absolute-failure: {total: -24 to 5, damage: 1d10, grievous_over: 98, meat: 0, hide: ruined, tells: nothing}
    blunder: {total: -25 or less, damage: 2d10, grievous_over_luck_times: 3, meat: 0, hide: ruined, tells: nothing}

  # The die plus rank plus the band's modifier. Where an animal is not native, one that is
  # "like" it (see animals) stands in.
  game_die: 20
  game_table:
    - {total: 2 or less, count: 1, animal: squirrel, food: 1}
    - {total: 3-5, count: 2, animal: squirrel, food: 2}
    - {total: 6-8, count: 1, animal: rabbit, food: 3}
    - {total: 9-10, count: 1, animal: pheasant, food: 4, bird: true}
    - {total: 11-12, count: 1, animal: duck, food: 5, bird: true}
    - {total: 13-14, count: 2, animal: rabbit, food: 6}
    - {total: 15-16, count: 1, animal: goose, food: 7, bird: true}
    - {total: 17, count: 2, animal: pheasant, food: 8, bird: true}
    - {total: 18, count: 1, animal: wild turkey, food: 9, bird: true}
    - {total: 19, count: 2, animal: duck, food: 10, bird: true}
    - {total: 20, count: 2, animal: goose, food: 14, bird: true}
    - {total: 21-22, count: 2, animal: wild turkey, food: 18, bird: true}
    - {total: 23-24, count: 1, animal: small goat, food: 20}
    - {total: 25-26, count: 1, animal: goat, food: 25}
    - {total: 27-28, count: 1, animal: deer, food: 30}
    - {total: 29-30, count: 1, animal: wild pig, food: 35}
    - {total: 31 or more, count: 1, animal: big buck, food: 40}

  home_terrains: [forest, hills, mountains, plains, seacoast, swamp] # temperate land where those are native

  grounds: {barren: -30, poor: -15, decent: 0, good: 15, rich: 30}
