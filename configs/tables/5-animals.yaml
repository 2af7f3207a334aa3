# The animals that are named in replies. Add a line for one of your own. Leave out climates or
# terrains for all of them; plural is needed only where adding -s or -es is wrong; like lists the
# Game Table animals that this one stands in for.
animals:
  # Small beasts
  squirrel: {size: S, climates: [temperate], terrains: [forest, hills, swamp]}
  rabbit: {size: S, climates: [temperate], terrains: [forest, hills, plains, seacoast]}
  hare: {size: S, climates: [temperate], terrains: [hills, mountains, plains, seacoast]}
  marmot: {size: S, climates: [subarctic, temperate], terrains: [mountains], like: [rabbit]}
  muskrat: {size: S, climates: [subarctic, temperate], terrains: [swamp], like: [squirrel, rabbit]}
  beaver: {size: S, climates: [subarctic, temperate], terrains: [swamp], like: [rabbit]}
  raccoon: {size: S, climates: [temperate, subtropical], terrains: [forest, swamp, seacoast], like: [rabbit]}
  ground squirrel: {size: S, climates: [arctic, subarctic, temperate], terrains: [desert, hills, mountains, plains, seacoast], like: [squirrel]}
  arctic hare: {size: S, climates: [arctic, subarctic], terrains: [desert, hills, mountains, plains, seacoast], like: [rabbit]}
  snowshoe hare: {size: S, climates: [subarctic], terrains: [forest, hills, swamp], like: [rabbit]}
  red squirrel: {size: S, climates: [subarctic], terrains: [forest], like: [squirrel]}
  jackrabbit: {size: S, climates: [temperate, subtropical], terrains: [desert, plains], like: [rabbit]}
  tree squirrel: {size: S, climates: [subtropical, tropical], terrains: [forest, hills, swamp, seacoast], like: [squirrel]}
  cottontail: {size: S, climates: [subtropical], terrains: [forest, hills, mountains, plains, seacoast], like: [rabbit]}
  marsh rabbit: {size: S, climates: [subtropical], terrains: [swamp], like: [rabbit]}
  armadillo: {size: S, climates: [subtropical, tropical], terrains: [forest, hills, plains], like: [rabbit]}
  rock hyrax: {size: S, climates: [subtropical, tropical], terrains: [desert, hills, mountains], like: [squirrel]}
  cane rat: {size: S, climates: [subtropical, tropical], terrains: [plains, swamp, seacoast], like: [squirrel]}
  agouti: {size: S, climates: [tropical], terrains: [forest, swamp, seacoast], like: [rabbit]}
  savanna hare: {size: S, climates: [tropical], terrains: [desert, hills, mountains, plains], like: [rabbit]}
  iguana: {size: S, climates: [tropical], terrains: [forest, swamp, seacoast]}
  # Birds
  pheasant: {size: S, bird: true, climates: [temperate], terrains: [forest, hills, plains]}
  duck: {size: S, bird: true, climates: [temperate], terrains: [plains, seacoast, swamp]}
  goose: {size: S, bird: true, plural: geese, climates: [temperate], terrains: [plains, seacoast, swamp]}
  wild turkey: {size: S, bird: true, climates: [temperate, subtropical], terrains: [forest, hills, swamp], like: [wild turkey]}
  grouse: {size: S, bird: true, plural: grouse, climates: [subarctic, temperate], terrains: [forest, hills, mountains], like: [pheasant]}
  quail: {size: S, bird: true, plural: quail, climates: [temperate, subtropical], terrains: [desert, hills, plains], like: [pheasant]}
  wood pigeon: {size: S, bird: true, climates: [temperate], terrains: [forest]}
  ptarmigan: {size: S, bird: true, plural: ptarmigan, climates: [arctic, subarctic], terrains: [desert, hills, mountains, plains, seacoast], like: [pheasant]}
  eider: {size: S, bird: true, climates: [arctic, subarctic], terrains: [seacoast], like: [duck]}
  pintail: {size: S, bird: true, climates: [arctic, subarctic], terrains: [desert, forest, hills, mountains, plains, swamp], like: [duck]}
  snow goose: {size: S, bird: true, plural: snow geese, climates: [arctic, subarctic], terrains: [desert, hills, mountains, plains, seacoast], like: [goose, wild turkey]}
  bean goose: {size: S, bird: true, plural: bean geese, climates: [subarctic], terrains: [forest, swamp], like: [goose]}
  tundra swan: {size: S, bird: true, climates: [arctic, subarctic], terrains: [plains, seacoast, swamp], like: [wild turkey]}
  capercaillie: {size: S, bird: true, climates: [subarctic], terrains: [forest, hills], like: [wild turkey]}
  teal: {size: S, bird: true, plural: teal, climates: [subarctic], terrains: [swamp], like: [pheasant, duck]}
  sandgrouse: {size: S, bird: true, plural: sandgrouse, climates: [temperate, subtropical, tropical], terrains: [desert], like: [pheasant, duck]}
  bustard: {size: S, bird: true, climates: [temperate, subtropical, tropical], terrains: [desert, plains], like: [goose, wild turkey]}
  snowcock: {size: S, bird: true, climates: [temperate, subtropical], terrains: [mountains], like: [goose, wild turkey]}
  partridge: {size: S, bird: true, climates: [temperate, subtropical], terrains: [hills, mountains], like: [pheasant, duck]}
  francolin: {size: S, bird: true, climates: [subtropical, tropical], terrains: [hills, mountains, plains, seacoast], like: [pheasant, duck]}
  guineafowl: {size: S, bird: true, plural: guineafowl, climates: [subtropical, tropical], terrains: [forest, hills, plains], like: [pheasant, duck]}
  junglefowl: {size: S, bird: true, plural: junglefowl, climates: [subtropical, tropical], terrains: [forest, swamp], like: [pheasant]}
  whistling duck: {size: S, bird: true, climates: [subtropical, tropical], terrains: [seacoast, swamp], like: [duck]}
  spur-winged goose: {size: S, bird: true, plural: spur-winged geese, climates: [subtropical, tropical], terrains: [plains, seacoast, swamp], like: [goose, wild turkey]}
  peafowl: {size: S, bird: true, plural: peafowl, climates: [subtropical, tropical], terrains: [forest, hills], like: [goose, wild turkey]}
  curassow: {size: S, bird: true, climates: [tropical], terrains: [forest, mountains], like: [goose, wild turkey]}
  # Medium game
  deer: {size: M, plural: deer, climates: [temperate], terrains: [forest, hills, plains, seacoast, swamp]}
  roe deer: {size: M, plural: roe deer, climates: [subarctic, temperate], terrains: [forest, hills, swamp], like: [small goat, goat]}
  fallow deer: {size: M, plural: fallow deer, climates: [temperate, subtropical], terrains: [forest, hills, plains, seacoast], like: [deer]}
  wild pig: {size: M, climates: [temperate, subtropical, tropical], terrains: [forest, hills, seacoast, swamp], like: [wild pig]}
  wild goat: {size: M, climates: [temperate, subtropical], terrains: [hills, mountains], like: [small goat, goat]}
  chamois: {size: M, plural: chamois, climates: [temperate], terrains: [mountains]}
  bighorn: {size: M, climates: [temperate, subtropical], terrains: [desert, mountains], like: [deer, wild pig, big buck]}
  pronghorn: {size: M, climates: [temperate], terrains: [desert, plains], like: [goat, deer]}
  caribou: {size: M, plural: caribou, climates: [arctic, subarctic], terrains: [desert, forest, hills, plains, seacoast, swamp], like: [small goat, goat, deer, wild pig]}
  snow sheep: {size: M, plural: snow sheep, climates: [arctic, subarctic], terrains: [hills, mountains], like: [small goat, goat, deer, wild pig]}
  mountain goat: {size: M, climates: [subarctic], terrains: [mountains], like: [goat]}
  ringed seal: {size: M, climates: [arctic, subarctic], terrains: [seacoast], like: [small goat, goat]}
  grey seal: {size: M, climates: [temperate], terrains: [seacoast]}
  saiga: {size: M, climates: [subarctic, temperate], terrains: [desert, plains], like: [small goat]}
  gazelle: {size: M, climates: [temperate, subtropical, tropical], terrains: [desert, plains], like: [small goat, goat]}
  peccary: {size: M, climates: [subtropical, tropical], terrains: [desert, forest, hills], like: [small goat]}
  ibex: {size: M, plural: ibex, climates: [subtropical, tropical], terrains: [mountains], like: [goat, deer, wild pig]}
  klipspringer: {size: M, climates: [tropical], terrains: [hills, mountains], like: [small goat]}
  muntjac: {size: M, climates: [subtropical, tropical], terrains: [forest, hills, seacoast], like: [small goat, goat]}
  chital: {size: M, plural: chital, climates: [subtropical, tropical], terrains: [forest, seacoast], like: [deer]}
  impala: {size: M, climates: [tropical], terrains: [hills, plains], like: [goat, deer]}
  warthog: {size: M, climates: [subtropical, tropical], terrains: [plains], like: [wild pig]}
  blackbuck: {size: M, plural: blackbuck, climates: [subtropical], terrains: [plains], like: [deer]}
  addax: {size: M, plural: addax, climates: [subtropical, tropical], terrains: [desert], like: [deer, wild pig]}
  capybara: {size: M, climates: [subtropical, tropical], terrains: [swamp], like: [small goat, goat]}
  marsh deer: {size: M, plural: marsh deer, climates: [subtropical, tropical], terrains: [swamp], like: [deer]}
  # Large game
  elk: {size: L, plural: elk, climates: [subarctic, temperate], terrains: [forest, hills, mountains, plains, seacoast, swamp], like: [big buck]}
  boar: {size: L, climates: [temperate, subtropical], terrains: [forest, hills, seacoast, swamp]}
  bison: {size: L, plural: bison, climates: [subarctic, temperate], terrains: [plains], like: [big buck]}
  aurochs: {size: L, plural: aurochs, climates: [temperate], terrains: [forest, plains]}
  moose: {size: L, plural: moose, climates: [subarctic, temperate], terrains: [forest, swamp], like: [big buck]}
  brown bear: {size: L, climates: [subarctic, temperate], terrains: [forest, hills, mountains]}
  musk ox: {size: L, plural: musk oxen, climates: [arctic, subarctic], terrains: [desert, hills, mountains, plains], like: [big buck]}
  walrus: {size: L, climates: [arctic, subarctic], terrains: [seacoast], like: [big buck]}
  wild camel: {size: L, climates: [temperate, subtropical], terrains: [desert]}
  oryx: {size: L, plural: oryx, climates: [subtropical, tropical], terrains: [desert], like: [big buck]}
  sambar: {size: L, plural: sambar, climates: [subtropical, tropical], terrains: [forest, hills, mountains, seacoast], like: [big buck]}
  gaur: {size: L, plural: gaur, climates: [tropical], terrains: [forest, hills]}
  tapir: {size: L, climates: [tropical], terrains: [forest, mountains, swamp]}
  water buffalo: {size: L, plural: water buffalo, climates: [subtropical, tropical], terrains: [seacoast, swamp], like: [big buck]}
  eland: {size: L, plural: eland, climates: [subtropical, tropical], terrains: [hills, plains], like: [big buck]}
  wildebeest: {size: L, plural: wildebeest, climates: [tropical], terrains: [plains], like: [big buck]}
