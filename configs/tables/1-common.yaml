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
  pass: {meat: 135, hide: intact}
  miss: {meat: 100, hide: flawed}

larder:
  spoils: true
  keeps_days: 2 # after the day of the kill
  # The scene of the kill scales that, in percent, rounding up.
  keeps_percent:
    arctic: {winter: 1000, spring: 1000, summer: 200, autumn: 1000}
    subarctic: {winter: 1000, spring: 200, summer: 100, autumn: 200}
    temperate: {winter: 200, spring: 100, summer: 100, autumn: 100}
    subtropical: {winter: 100, spring: 100, summer: 50, autumn: 100}
    tropical: {winter: 50, spring: 50, summer: 50, autumn: 50}
  keeps_days_in: {} # days for a climate as they stand, such as {arctic: 10, tropical: 1}
  eaten_per_day: 1 # person-days for each mouth
  pounds: 1 # that a person-day of food weighs
  animals_wait_days: 1 # a wounded or stalked animal is gone after so many more game days

# Everyone has a count of hungry days, kept in thirds. limits is Table 28: the days that a
# total of Strength and Constitution can bear.
hunger:
  assumed: {str: 10, con: 10}
  limits:
    - {total: 15 or less, days: 4}
    - {total: 16-19, days: 5}
    - {total: 20-24, days: 6}
    - {total: 25-30, days: 7}
    - {total: 31-35, days: 8}
    - {total: 36 or more, days: 10}
  thirds_on_under_half: 3 # added by a day on less than half of full rations
  thirds_on_half: 2 # added by a day on half or more
  thirds_off_when_fed: 3

day:
  hours: 2 # for each worker on the march, and for each player before a GM must confirm
  halt_hours: 8
  twilight_hours: 4 # dawn and dusk together; an attempt begun after them is by day
  enough_days: 3 # work stops at this many days' fresh food, or as many as it would keep
  percentile_skins_from: 20 # the listed food at which a day skins a percentile kill
