-- Each monster's turn in Delve is a search of its own. A narrow search plays as well as a wide one, in a quarter of the time.

local by_effort = require("ai.efforts").either

local places = by_effort(4, 6)

ai.search {
  tiers = { { cards = 0, monsters = 0, width = 8, depth = 4 } },
  places = function(turn) return turn.incoming >= turn.hp and turn.health < 0.5 and 24 or places(turn) end,
  lethal_nodes = by_effort(200, 600),
  candidates = by_effort(3, 14),
  rollouts = function(turn) return turn.effort < 10000 and 2 or turn.effort / 400 + 2 end,
  horizon = by_effort(1, 2),
}
