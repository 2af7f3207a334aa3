# Gathering plants, from the Wilderness Survival Guide. It serves every system.
forage:
  minutes: 60 # for each attempt
  searches: 2 # in each attempt
  food: 1 # person-days in a good find
  forager: {food: 2, inedible: -20} # with the proficiency

  # Table 30: the percent chance that a search finds plants. A terrain with no line here has none.
  chance:
    arctic:
      desert: {winter: 0, spring: 5, summer: 10, autumn: 0}
      hills: {winter: 5, spring: 10, summer: 10, autumn: 5}
      mountains: {winter: 0, spring: 0, summer: 5, autumn: 0}
      plains: {winter: 5, spring: 5, summer: 10, autumn: 5}
      seacoast: {winter: 10, spring: 10, summer: 15, autumn: 10}
    subarctic:
      desert: {winter: 0, spring: 5, summer: 15, autumn: 5}
      forest: {winter: 70, spring: 85, summer: 100, autumn: 75}
      hills: {winter: 20, spring: 30, summer: 40, autumn: 25}
      mountains: {winter: 10, spring: 15, summer: 20, autumn: 15}
      plains: {winter: 20, spring: 30, summer: 50, autumn: 30}
      seacoast: {winter: 25, spring: 35, summer: 50, autumn: 35}
      swamp: {winter: 15, spring: 20, summer: 30, autumn: 20}
    temperate:
      desert: {winter: 10, spring: 5, summer: 5, autumn: 5}
      forest: {winter: 80, spring: 90, summer: 100, autumn: 90}
      hills: {winter: 65, spring: 75, summer: 90, autumn: 80}
      mountains: {winter: 20, spring: 30, summer: 40, autumn: 30}
      plains: {winter: 50, spring: 60, summer: 75, autumn: 60}
      seacoast: {winter: 50, spring: 65, summer: 80, autumn: 65}
      swamp: {winter: 30, spring: 35, summer: 40, autumn: 35}
    subtropical:
      desert: {winter: 5, spring: 5, summer: 0, autumn: 5}
      forest: {winter: 90, spring: 100, summer: 100, autumn: 100}
      hills: {winter: 80, spring: 90, summer: 100, autumn: 95}
      mountains: {winter: 40, spring: 55, summer: 75, autumn: 60}
      plains: {winter: 80, spring: 90, summer: 100, autumn: 100}
      seacoast: {winter: 80, spring: 90, summer: 100, autumn: 95}
      swamp: {winter: 40, spring: 50, summer: 50, autumn: 50}
    tropical:
      desert: {winter: 5, spring: 5, summer: 0, autumn: 5}
      forest: {winter: 100, spring: 100, summer: 100, autumn: 100}
      hills: {winter: 90, spring: 100, summer: 100, autumn: 95}
      mountains: {winter: 85, spring: 90, summer: 90, autumn: 90}
      plains: {winter: 100, spring: 100, summer: 100, autumn: 100}
      seacoast: {winter: 90, spring: 95, summer: 100, autumn: 95}
      swamp: {winter: 50, spring: 60, summer: 70, autumn: 60}
  # And the percent chance that a find is inedible.
  inedible:
    arctic:
      desert: {winter: 0, spring: 75, summer: 75, autumn: 0}
      hills: {winter: 75, spring: 60, summer: 60, autumn: 50}
      mountains: {winter: 0, spring: 0, summer: 50, autumn: 0}
      plains: {winter: 50, spring: 50, summer: 50, autumn: 50}
      seacoast: {winter: 75, spring: 50, summer: 50, autumn: 75}
    subarctic:
      desert: {winter: 0, spring: 50, summer: 50, autumn: 75}
      forest: {winter: 40, spring: 40, summer: 50, autumn: 40}
      hills: {winter: 50, spring: 50, summer: 40, autumn: 50}
      mountains: {winter: 50, spring: 50, summer: 40, autumn: 50}
      plains: {winter: 40, spring: 40, summer: 40, autumn: 50}
      seacoast: {winter: 60, spring: 50, summer: 40, autumn: 50}
      swamp: {winter: 60, spring: 60, summer: 60, autumn: 50}
    temperate:
      desert: {winter: 70, spring: 50, summer: 70, autumn: 50}
      forest: {winter: 40, spring: 40, summer: 40, autumn: 40}
      hills: {winter: 50, spring: 40, summer: 35, autumn: 50}
      mountains: {winter: 40, spring: 40, summer: 40, autumn: 50}
      plains: {winter: 40, spring: 40, summer: 30, autumn: 50}
      seacoast: {winter: 50, spring: 40, summer: 40, autumn: 50}
      swamp: {winter: 60, spring: 50, summer: 50, autumn: 60}
    subtropical:
      desert: {winter: 75, spring: 80, summer: 0, autumn: 75}
      forest: {winter: 30, spring: 30, summer: 30, autumn: 30}
      hills: {winter: 30, spring: 30, summer: 25, autumn: 25}
      mountains: {winter: 40, spring: 30, summer: 30, autumn: 40}
      plains: {winter: 30, spring: 30, summer: 30, autumn: 35}
      seacoast: {winter: 40, spring: 40, summer: 40, autumn: 40}
      swamp: {winter: 60, spring: 50, summer: 50, autumn: 60}
    tropical:
      desert: {winter: 75, spring: 80, summer: 0, autumn: 75}
      forest: {winter: 30, spring: 30, summer: 40, autumn: 30}
      hills: {winter: 30, spring: 40, summer: 40, autumn: 35}
      mountains: {winter: 30, spring: 30, summer: 40, autumn: 35}
      plains: {winter: 30, spring: 45, summer: 50, autumn: 40}
      seacoast: {winter: 40, spring: 50, summer: 50, autumn: 50}
      swamp: {winter: 60, spring: 60, summer: 50, autumn: 60}

# Fishing, from the same book. Table 32 gives an hour's fish as one die plus a number;
# fisher is what the proficiency adds.
fishing:
  assumed: fair
  minutes: 60 # for each attempt
  poor: {day: {die: 4, plus: -2}, night: {die: 4, plus: 0}, dawn_or_dusk: {die: 4, plus: 2}, fisher: 0}
  fair: {day: {die: 6, plus: -3}, night: {die: 6, plus: -1}, dawn_or_dusk: {die: 6, plus: 2}, fisher: 2}
  good: {day: {die: 6, plus: -2}, night: {die: 6, plus: 2}, dawn_or_dusk: {die: 8, plus: 2}, fisher: 2}
  each_earlier_hour: -2 # at the same spot
  net_adds_percent: 50
  fish_per_person_day: 2
