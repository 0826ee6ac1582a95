-- What the quick player of rollouts thinks a card is worth, against 1 for each HP that it saves.

ai.search {
  patient = function(turn) return turn.grid and 0.6 or 0.2 end,
  steady = function(turn) return turn.grid and 1 or 0.3 end,
  eager = 1.8,
  power = 12,
  status = 2,
  least_stake = 0.5,
  aftereffects = 1,
  long_fight = 100,
  draw = 1,
  kept_block = 0.3,
  kill = 3,
  decisive = 1000,
  exploit = 0.3,
}
