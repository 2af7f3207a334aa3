# A terrain, a weapon and animals of your own.
wsg:
  encounter_chance:
    temperate:
      caverns: {winter: 20, spring: 20, summer: 20, autumn: 20}
weapons:
  bone-bow: {yards: 120, damage: 1d8}
animals:
  blind newt: {size: S, terrains: [caverns], like: [squirrel, rabbit]}
  cave lizard: {size: M, terrains: [caverns], like: [goat, deer]}
  deep ox: {size: L, plural: deep oxen, terrains: [caverns], like: [big buck]}
