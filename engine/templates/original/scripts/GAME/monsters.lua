---@param name string
---@param damage integer
local function blow(name, damage)
  return card { name = name, icon = "swords", target = targets.random_enemy(), actions = { actions.attack(damage) } }
end

monster {
  name = "Rat",
  color = "#a08a74",
  icon = "rat",
  hp = { 12, 15 },
  cards = { blow("Nip", 5), blow("Gnaw", 7) },
  deck = { weights = { nip = 2, gnaw = 1 } },
}

monster {
  name = "Bandit",
  color = "#7fae6a",
  icon = "venetian-mask",
  hp = 42,
  cards = { blow("Stab", 9), blow("Ambush", 14), card { name = "Lurk", actions = { actions.block(8) } } },
  deck = { cycle = { "stab", "lurk", "ambush" } },
}

monster {
  name = "Frost Giant",
  text = "It grows angrier, so do not linger.",
  color = "#8fd3f0",
  icon = "snowflake",
  hp = 120,
  cards = { blow("Swat", 10), blow("Avalanche", 16), card { name = "Roar", actions = { actions.gain("might", 3) } } },
  deck = { cycle = { "swat", "roar", "avalanche" } },
}
