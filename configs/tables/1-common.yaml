# huntbot's rules. Change what your table plays differently, then upload the file with
# /campaign rules. You may delete whatever you leave alone. A list is replaced whole, and
# "name: null" takes a weapon, animal or terrain away.

# What a command assumes when nothing is typed or saved.
assumed:
  scene: {climate: temperate, terrain: forest, season: summer, time: dawn}
  weapon: short-bow
  party_size: 3 # when nobody is saved

# Hits to kill one animal, and its listed food in person-days (wsg and oa).
sizes:
  S: {hits: 1, food: 1}
  M: {hits: 2, food: 3}
  L: {hits: 4, food: 6}

# Long range, and damage against size L. Add a line for a weapon of your own.
# kind is shot (if left out), thrown, melee, spell or none.
weapons:
  short-bow: {yards: 150, damage: 1d6}
  long-bow: {yards: 210, damage: 1d6}
  composite-short-bow: {yards: 180, damage: 1d6}
  composite-long-bow: {yards: 210, damage: 1d6}
  daikyu: {yards: 210, damage: 1d6}
  heavy-crossbow: {yards: 240, damage: 1d6+1}
  sling-bullet: {yards: 200, damage: 1d6+1}
  staff-sling: {yards: 90, damage: 2d4}
  javelin: {yards: 60, damage: 1d6, kind: thrown}
  spear: {yards: 30, damage: 1d8, kind: thrown}
  light-crossbow: {yards: 180, damage: 1d4}
  hand-crossbow: {yards: 60, damage: 1d2}
  sling-stone: {yards: 160, damage: 1d4}
  dart: {yards: 45, damage: 1d2, kind: thrown}
  hand-axe: {yards: 30, damage: 1d4, kind: thrown}
  hammer: {yards: 30, damage: 1d4, kind: thrown}
  dagger: {yards: 30, damage: 1d3, kind: thrown}
  club: {yards: 30, damage: 1d3, kind: thrown}
  blowgun: {yards: 30, damage: 1}
  melee: {yards: 0, damage: 0, kind: melee}
  spell: {yards: 0, damage: 0, kind: spell}
  none: {yards: 0, damage: 0, kind: none}

# Following a trail: d100 at or under the chance for the secondary skill.
trail:
  assumed: {skill: hunter, race: human}
  hunter: 50
  forester: 35
  trapper: 20
  indoors: 20 # for any skill
  gm_chance: 20-50 # what a GM may set instead
  races: [human, elf] # others need a GM to roll for them

# Butchering and skinning. pass and miss are for the d20 against Dexterity in wsg and oa;
# percentile uses its bands. meat is a percentage of the listed food.
butchering:
  required: true # false puts the listed food straight into the larder
  assumed: {dex: 10}
  pass: {meat: 200, hide: intact}
  miss: {meat: 100, hide: flawed}

larder:
  spoils: true
  keeps_days: 2 # after the day of the kill
  keeps_days_in: {} # by climate, such as {arctic: 10, tropical: 1}
  eaten_per_day: 1 # person-days for each mouth
