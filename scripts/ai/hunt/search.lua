-- Hunt's fights are short and its monsters slow, so a narrow search plays them as well as a wide one.

local by_effort = require("ai.efforts").either

local places = by_effort(4, 6)

ai.search {
  places = function(turn) return turn.incoming >= turn.hp and turn.health < 0.5 and 24 or places(turn) end,
  candidates = by_effort(4, 14),
  rollouts = function(turn) return turn.effort / (turn.effort < 10000 and 800 or 400) + 2 end,
  horizon = by_effort(1, 2),
}

ai.term { name = "Damage", measure = "damage", now = 0.4, later = 0.3 }
