-- Whom a card is aimed at. "Enemy" and "ally" are relative to whoever plays it.

---The unit with the lowest score. Ties go to the first, which has the lowest number.
---@param units Unit[]
---@param score fun(unit: Unit): number
---@return Unit?
local function lowest(units, score)
  local best, least
  for _, unit in ipairs(units) do
    local value = score(unit)
    if not best or value < least then
      best, least = unit, value
    end
  end
  return best
end

---The share of its HP that a unit has left.
---@param unit Unit
---@return number
local function health(unit) return unit.hp / unit.max_hp end

---The actor.
targets.self = targeting { text = "Self", among = "self" }

---An enemy that the player picks, within `range` and in sight.
targets.chosen_enemy = targeting { text = "Chosen {enemy}", among = "enemies", take = "chosen" }

---Any enemy, with equal odds.
targets.random_enemy = targeting { text = "Random {enemy}", icon = "dices", among = "enemies", take = "random" }

---Every enemy, in number order.
targets.all_enemies = targeting { text = "All {enemies}", icon = "axe", among = "enemies", take = "all" }

---The enemy at the least walking distance. The unreachable come last.
targets.nearest_enemy = targeting {
  text = "Nearest {enemy}",
  pick = function(ctx)
    return lowest(ctx:enemies(), function(unit) return ctx:walking_distance(ctx.actor, unit) or math.huge end)
  end,
}

---The enemy at the greatest range.
targets.farthest_enemy = targeting {
  text = "Farthest {enemy}",
  pick = function(ctx)
    return lowest(ctx:enemies(), function(unit) return -ctx:range(ctx.actor, unit) end)
  end,
}

---The enemy with the lowest share of its HP left.
targets.wounded_enemy = targeting {
  text = "Most Wounded {enemy}",
  pick = function(ctx) return lowest(ctx:enemies(), health) end,
}

---The enemy with the most HP.
targets.healthiest_enemy = targeting {
  text = "Healthiest {enemy}",
  pick = function(ctx)
    return lowest(ctx:enemies(), function(unit) return -unit.hp end)
  end,
}

---A unit on the actor's side that the player picks, the actor included.
targets.chosen_ally = targeting { text = "Chosen {ally}", among = "allies", take = "chosen" }

---A unit on the actor's side that the player picks, other than the actor.
targets.chosen_other = targeting { text = "Another {ally}", among = "others", take = "chosen" }

---Any unit on the actor's side but the actor, with equal odds.
targets.random_other = targeting { text = "Random Other {ally}", among = "others", take = "random" }

---Every unit on the actor's side, the actor included.
targets.all_allies = targeting { text = "All {allies}", among = "allies", take = "all" }

---Every unit on the actor's side but the actor.
targets.all_others = targeting { text = "All Other {allies}", among = "others", take = "all" }

---The unit on the actor's side with the lowest share of its HP left, the actor included.
targets.wounded_ally = targeting {
  text = "Most Wounded {ally}",
  pick = function(ctx) return lowest(ctx:allies(), health) end,
}

---Every unit on both sides.
targets.everyone = targeting { text = "Everyone", among = "everyone", take = "all" }

---A floor cell that the player picks. With an `area`, the targets are the units in it.
targets.chosen_cell = targeting { text = "Chosen Space", among = "cells", take = "chosen" }

---An empty floor cell that the player picks.
targets.free_cell = targeting { text = "Free Space", among = "free_cells", take = "chosen" }
