# AD&D Wilderness Survival Guide.
wsg:
  assumed: {wis: 10, proficiency: 0, ac5: 15}
  minutes: 40 # for each attempt
  least_damage: 3 # the average that a shooter's weapon must reach

  # Table 31: the percent chance of game. Add a line for a terrain of your own;
  # every system takes its terrains from here.
  encounter_chance:
    arctic:
      desert: {winter: 5, spring: 5, summer: 10, autumn: 5}
      hills: {winter: 5, spring: 5, summer: 10, autumn: 10}
      mountains: {winter: 5, spring: 5, summer: 5, autumn: 5}
      plains: {winter: 5, spring: 10, summer: 10, autumn: 5}
      seacoast: {winter: 5, spring: 10, summer: 10, autumn: 5}
    subarctic:
      desert: {winter: 5, spring: 10, summer: 10, autumn: 5}
      forest: {winter: 5, spring: 10, summer: 10, autumn: 5}
      hills: {winter: 5, spring: 10, summer: 15, autumn: 15}
      mountains: {winter: 5, spring: 5, summer: 10, autumn: 5}
      plains: {winter: 5, spring: 10, summer: 15, autumn: 15}
      seacoast: {winter: 5, spring: 15, summer: 20, autumn: 20}
      swamp: {winter: 5, spring: 10, summer: 15, autumn: 10}
    temperate:
      desert: {winter: 10, spring: 5, summer: 5, autumn: 10}
      forest: {winter: 30, spring: 50, summer: 50, autumn: 50}
      hills: {winter: 25, spring: 40, summer: 40, autumn: 40}
      mountains: {winter: 15, spring: 30, summer: 30, autumn: 30}
      plains: {winter: 25, spring: 40, summer: 50, autumn: 50}
      seacoast: {winter: 20, spring: 40, summer: 50, autumn: 50}
      swamp: {winter: 20, spring: 35, summer: 50, autumn: 50}
    subtropical:
      desert: {winter: 10, spring: 5, summer: 5, autumn: 5}
      forest: {winter: 50, spring: 50, summer: 50, autumn: 50}
      hills: {winter: 50, spring: 50, summer: 50, autumn: 50}
      mountains: {winter: 35, spring: 35, summer: 35, autumn: 35}
      plains: {winter: 50, spring: 50, summer: 50, autumn: 50}
      seacoast: {winter: 50, spring: 50, summer: 50, autumn: 50}
      swamp: {winter: 40, spring: 50, summer: 50, autumn: 50}
    tropical:
      desert: {winter: 5, spring: 5, summer: 5, autumn: 5}
      forest: {winter: 50, spring: 50, summer: 50, autumn: 50}
      hills: {winter: 50, spring: 50, summer: 50, autumn: 50}
      mountains: {winter: 40, spring: 40, summer: 40, autumn: 40}
      plains: {winter: 50, spring: 50, summer: 50, autumn: 50}
      seacoast: {winter: 50, spring: 50, summer: 50, autumn: 50}
      swamp: {winter: 50, spring: 50, summer: 50, autumn: 50}
  time: {dawn: 0, day: -10, dusk: 0, night: 0}
  party_penalty: cumulative # -5, -15, -30...; or flat, for -5, -10, -15...
  companion_penalty: 5

  # A d20 plus these, at or under Wisdom, makes a shooter skilled.
  proficiency:
    on_the_die: -1
    companions: [1, 3, 6, 10, 15] # for 1, 2, 3... companions; with more it fails unrolled
    extra_slot: -2
    highest_wisdom: 18
    fails_from: 19 # this face or higher always fails
    fails_from_with_extra_slots: 20

  game_die: 6
  game:
    - {roll: 1, size: S, number: 2d6, yards: 20-40}
    - {roll: 2, size: S, number: 1d6, yards: 20-40}
    - {roll: 3, size: M, number: 1d10, yards: 20-40}
    - {roll: 4, size: M, number: 1d6, yards: 40-60}
    - {roll: 5, size: M, number: 1d3, yards: 40-60}
    - {roll: 6, size: L, number: 1d3, yards: 60-80}

  volley:
    die: 10 # a shot hits if it beats the game roll
    skilled_hit: 2 # what a skilled hunter's hit counts for
    skill_applies_to: shooter # or party: every hit, if anyone is skilled
    ends_when_last_is: dead # or wounded

  pursuit:
    # Wounded game below size L runs. On the die: toward (all attack), across (shooters) or away.
    panicked: {die: 4, toward: 1, across: 2-3, away: 4, hits: 1, long_shot: 50}
    # Wounded game of size L charges each round, hitting on d100 at or under charge.
    enraged: {charge: 50, damage: 1d8, skilled_hit_kills: true}
