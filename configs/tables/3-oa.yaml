# AD&D Oriental Adventures.
oa:
  assumed: {proficiency: 1}
  minutes: 40 # for each attempt
  target: 18
  direction: under # d20 at or under the target; or over, for at or over
  to_hit: -5 # at long range
  surprise_rounds: 1
  unknown_size: M # of an animal that is not listed under animals
