# A deer feeds a party for most of a week.
sizes:
  S: {food: 3}
  M: {food: 30}
  L: {food: 80}
