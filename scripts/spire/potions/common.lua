-- The common potions.

local odds = require("odds")
local words = require("words")

---The player picks one of n different random cards of a type. Cards that heal are left out, so stalling earns no HP.
local discover = action {
  args = { "string", "number" },
  on = "actor",
  text = function(card_type, n)
    return "Pick " .. words.one(card_type) .. " from " .. n .. " random ones. It joins your hand, and is free this turn"
  end,
  run = function(ctx, card_type, n)
    local pool = odds.only(ctx:card_pool { type = card_type }, function(each) return not each:has_tag("heals") end)
    local offered = {}
    for place = 1, math.min(n, #pool) do
      offered[place] = table.remove(pool, ctx:random(#pool))
    end
    local picked = ctx:choose(offered, "Choose a card for your hand")
    if picked then ctx:make_free(ctx:create(ctx.actor, picked, "hand")) end
  end,
}

potion {
  name = "Block Potion",
  rarity = "common",
  color = "#6fa8dc",
  icon = "shield",
  actions = { actions.flat_block(12) },
}

potion {
  name = "Blood Potion",
  rarity = "common",
  color = "#d9485a",
  icon = "droplet",
  vars = { percent = 20 },
  text = "Heal {percent}% of your max HP.",
  play = function(ctx, vars) ctx:heal(ctx.actor, ctx.actor.max_hp * vars.percent / 100) end,
  between_fights = true,
}

potion {
  name = "Blessing of the Forge",
  rarity = "common",
  color = "#e8904c",
  icon = "anvil",
  actions = { actions.upgrade { all = true } },
}

potion {
  name = "Dexterity Potion",
  rarity = "common",
  color = "#7fc98a",
  icon = "footprints",
  actions = { actions.gain("dexterity", 2) },
}

potion {
  name = "Strength Potion",
  rarity = "common",
  color = "#e0604c",
  icon = "biceps-flexed",
  actions = { actions.gain("strength", 2) },
}

potion {
  name = "Energy Potion",
  rarity = "common",
  color = "#e8c15a",
  icon = "zap",
  actions = { actions.gain_energy(2) },
}

potion {
  name = "Explosive Potion",
  rarity = "common",
  color = "#e8904c",
  icon = "bomb",
  target = targets.all_enemies(),
  actions = { actions.damage(10) },
}

potion {
  name = "Fire Potion",
  rarity = "common",
  color = "#f0733c",
  icon = "flame",
  target = targets.chosen_enemy(),
  actions = { actions.damage(20) },
}

potion {
  name = "Fear Potion",
  rarity = "common",
  color = "#b387e0",
  icon = "ghost",
  target = targets.chosen_enemy(),
  actions = { actions.apply("vulnerable", 3) },
}

potion {
  name = "Weak Potion",
  rarity = "common",
  color = "#9db58a",
  icon = "trending-down",
  target = targets.chosen_enemy(),
  actions = { actions.apply("weak", 3) },
}

potion {
  name = "Flex Potion",
  rarity = "common",
  color = "#e88a7a",
  icon = "dumbbell",
  actions = { actions.gain("strength", 5), actions.gain("strength_down", 5) },
}

potion {
  name = "Speed Potion",
  rarity = "common",
  color = "#8fdcb0",
  icon = "wind",
  actions = { actions.gain("dexterity", 5), actions.gain("dexterity_down", 5) },
}

potion {
  name = "Swift Potion",
  rarity = "common",
  color = "#8fd3f0",
  icon = "layers",
  actions = { actions.draw(3) },
}

potion {
  name = "Attack Potion",
  rarity = "common",
  color = "#d9604f",
  icon = "sword",
  actions = { discover("attack", 3) },
}

potion {
  name = "Skill Potion",
  rarity = "common",
  color = "#4f9bd9",
  icon = "scroll",
  actions = { discover("skill", 3) },
}

potion {
  name = "Power Potion",
  rarity = "common",
  color = "#d9ac4f",
  icon = "sparkles",
  actions = { discover("power", 3) },
}
