local level = amounts.by_difficulty

---@param opener string[]
---@return MoveTable
local function opening_with(opener)
  local blows = { zap = 40, poke = 60 }
  return { opener = opener, weights = { debilitate = 50, drain = 50 }, after = { debilitate = blows, drain = blows } }
end

monster {
  name = "Chosen",
  text = "Curses every card of yours that is not an attack.",
  color = "#5f7fd0",
  icon = "feather",
  hp = { 95, 99 },
  cards = {
    card { name = "Poke", target = targets.hero(), actions = { actions.attack(level(5, { [2] = 6 }), { times = 2 }) } },
    card { name = "Hex", target = targets.hero(), actions = { actions.apply("hex", 1) } },
    card {
      name = "Debilitate",
      target = targets.hero(),
      actions = { actions.attack(level(10, { [2] = 12 })), actions.apply("vulnerable", 2) },
    },
    card { name = "Drain", target = targets.hero(), actions = { actions.apply("weak", 3), actions.gain("strength", 3) } },
    card { name = "Zap", target = targets.hero(), actions = { actions.attack(level(18, { [2] = 21 })) } },
  },
  deck = opening_with { "poke", "hex" },
  by_difficulty = { [7] = { hp = { 98, 103 } }, [17] = { deck = opening_with { "hex" } } },
}
