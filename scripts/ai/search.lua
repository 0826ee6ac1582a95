-- How widely and how far the agent searches.

ai.search {
  -- The highest tier that either count reaches.
  tiers = {
    { cards = 7, monsters = 4, width = 15, depth = 5 },
    { cards = 4, monsters = 3, width = 12, depth = 4 },
    { cards = 0, monsters = 0, width = 8, depth = 3 },
  },

  -- By the share of max HP that the hero has.
  bands = {
    { name = "aggressive", from = 0.75 },
    { name = "balanced", from = 0.5 },
    { name = "conservative", from = 0.25 },
    { name = "desperate", from = 0 },
  },

  efforts = { low = 200, normal = 2500, high = 12000, max = 50000 },

  -- A hero who could fall this round looks at more ways out.
  places = function(turn) return turn.incoming >= turn.hp and turn.health < 0.5 and 24 or 6 end,
  answers = 8,

  lethal_nodes = function(turn) return turn.grid and 1000 or turn.playable >= 7 and 30000 or 1500 end,
  lethal_reach = function(turn) return turn.grid and 1.2 or 2 end,
  -- In a big hand, cards can multiply each other beyond any guess.
  long_shot_nodes = function(turn)
    return turn.grid and 0 or turn.playable >= 7 and 6000 or turn.monsters == 1 and 300 or 0
  end,

  candidates = function(turn) return turn.effort >= 10000 and 14 or turn.grid and 5 or turn.effort < 1000 and 4 or 8 end,
  rollouts = function(turn) return turn.effort / (turn.grid and 400 or turn.effort >= 30000 and 500 or 300) + 2 end,
  tries = function(turn) return turn.grid and 1 or turn.effort >= 30000 and 4 or turn.effort >= 1000 and 2 or 1 end,
  -- On a grid, play so far ahead is mostly noise.
  horizon = function(turn) return turn.grid and 2 or 30 end,
  doubt = function(turn) return turn.effort >= 10000 and 1.8 or 1.1 end,
  noise = 6,

  -- What a rollout thinks a card is worth, against 1 for each HP that it saves.
  patient = function(turn) return turn.grid and 0.6 or 0.2 end,
  eager = 1.8,
  power = 12,
  status = 2,
  long_fight = 100,
  draw = 1,
  kill = 3,
}
