# Water, from the Wilderness Survival Guide. It is counted once a GM has given the party waterskins.
water:
  # Where water is not plenty, unless the GM says otherwise. A place is a terrain, a climate, or both.
  scarce_in: [temperate-desert, subtropical-desert, tropical-desert]
  none_in: [ship, dungeon]
  searches: 2 # in a day, where it is scarce
  always_found_in: [seacoast] # where it is scarce, but needs no roll
  dig_in: [desert] # on a halt, after the searches
  digs: 2
  dig_chance: 40
  thirsty_days: 3 # in a row, that can be borne
  pints_in_a_gallon: 8
  pounds_per_gallon: 8
  usual_pints: 10 # for a place with no line below
  ship_drinks_as: seacoast

  # Table 34: the percent chance that a search finds water. A terrain with no line here has none.
  chance:
    arctic:
      desert: {winter: 5, spring: 5, summer: 5, autumn: 5}
      hills: {winter: 10, spring: 10, summer: 10, autumn: 10}
      mountains: {winter: 5, spring: 5, summer: 5, autumn: 5}
      plains: {winter: 10, spring: 10, summer: 10, autumn: 10}
    subarctic:
      desert: {winter: 5, spring: 10, summer: 10, autumn: 5}
      forest: {winter: 10, spring: 20, summer: 20, autumn: 10}
      hills: {winter: 5, spring: 10, summer: 15, autumn: 10}
      mountains: {winter: 5, spring: 20, summer: 15, autumn: 10}
      plains: {winter: 10, spring: 20, summer: 20, autumn: 15}
      swamp: {winter: 40, spring: 60, summer: 50, autumn: 50}
    temperate:
      desert: {winter: 5, spring: 5, summer: 5, autumn: 5}
      forest: {winter: 30, spring: 40, summer: 30, autumn: 30}
      hills: {winter: 30, spring: 40, summer: 40, autumn: 30}
      mountains: {winter: 20, spring: 20, summer: 15, autumn: 20}
      plains: {winter: 20, spring: 40, summer: 40, autumn: 30}
      swamp: {winter: 60, spring: 70, summer: 80, autumn: 60}
    subtropical:
      desert: {winter: 5, spring: 5, summer: 5, autumn: 5}
      forest: {winter: 60, spring: 70, summer: 70, autumn: 60}
      hills: {winter: 30, spring: 50, summer: 50, autumn: 40}
      mountains: {winter: 40, spring: 60, summer: 50, autumn: 40}
      plains: {winter: 20, spring: 40, summer: 30, autumn: 20}
      swamp: {winter: 70, spring: 80, summer: 90, autumn: 70}
    tropical:
      desert: {winter: 5, spring: 10, summer: 5, autumn: 5}
      forest: {winter: 80, spring: 80, summer: 80, autumn: 80}
      hills: {winter: 15, spring: 20, summer: 30, autumn: 15}
      mountains: {winter: 40, spring: 70, summer: 60, autumn: 70}
      plains: {winter: 20, spring: 50, summer: 60, autumn: 50}
      swamp: {winter: 70, spring: 90, summer: 90, autumn: 80}
  # The pints that a person needs in a day of hard work, in the season's daytime heat.
  pints:
    arctic:
      desert: {winter: 9, spring: 9, summer: 9, autumn: 9}
      hills: {winter: 9, spring: 9, summer: 9, autumn: 9}
      mountains: {winter: 9, spring: 9, summer: 9, autumn: 9}
      plains: {winter: 9, spring: 9, summer: 9, autumn: 9}
      seacoast: {winter: 9, spring: 9, summer: 9, autumn: 9}
    subarctic:
      desert: {winter: 9, spring: 9, summer: 10, autumn: 9}
      forest: {winter: 9, spring: 9, summer: 10, autumn: 9}
      hills: {winter: 9, spring: 9, summer: 10, autumn: 9}
      mountains: {winter: 9, spring: 9, summer: 10, autumn: 9}
      plains: {winter: 9, spring: 9, summer: 10, autumn: 9}
      seacoast: {winter: 9, spring: 9, summer: 10, autumn: 9}
      swamp: {winter: 9, spring: 9, summer: 10, autumn: 9}
    temperate:
      desert: {winter: 10, spring: 10, summer: 16, autumn: 12}
      forest: {winter: 9, spring: 10, summer: 12, autumn: 10}
      hills: {winter: 9, spring: 10, summer: 12, autumn: 10}
      mountains: {winter: 9, spring: 10, summer: 12, autumn: 10}
      plains: {winter: 9, spring: 10, summer: 12, autumn: 10}
      seacoast: {winter: 9, spring: 10, summer: 12, autumn: 10}
      swamp: {winter: 9, spring: 10, summer: 12, autumn: 10}
    subtropical:
      desert: {winter: 12, spring: 12, summer: 16, autumn: 12}
      forest: {winter: 12, spring: 12, summer: 12, autumn: 12}
      hills: {winter: 10, spring: 12, summer: 12, autumn: 12}
      mountains: {winter: 10, spring: 12, summer: 12, autumn: 10}
      plains: {winter: 12, spring: 12, summer: 16, autumn: 12}
      seacoast: {winter: 10, spring: 12, summer: 12, autumn: 12}
      swamp: {winter: 12, spring: 12, summer: 16, autumn: 12}
    tropical:
      desert: {winter: 12, spring: 12, summer: 16, autumn: 16}
      forest: {winter: 12, spring: 12, summer: 12, autumn: 12}
      hills: {winter: 12, spring: 12, summer: 16, autumn: 12}
      mountains: {winter: 12, spring: 12, summer: 12, autumn: 12}
      plains: {winter: 12, spring: 12, summer: 16, autumn: 12}
      seacoast: {winter: 12, spring: 12, summer: 12, autumn: 12}
      swamp: {winter: 12, spring: 12, summer: 16, autumn: 12}

# The animals that travel with the party.
pack_animals:
  graze_from: 25 # the chance of plants (forage.chance) at which they need no fodder
  fodder_pounds: 2 # a day, for each multiple of a person
  # times is the multiple of a person's water. carries is the pounds of supplies, besides any rider.
  # Add a line for an animal of your own.
  kinds:
    horse: {times: 4, carries: 100}
    pony: {times: 3, carries: 50}
    camel: {times: 0, carries: 200}
    pack-horse: {times: 4, carries: 400}
    pack-pony: {times: 3, carries: 200}
    pack-camel: {times: 0, carries: 400}
    mule: {times: 4, carries: 500}
    donkey: {times: 4, carries: 150}
