local rewards = require("ascent.rewards")
local tale = require("ascent.tale")

local option = tale.option

event {
  name = "The Woman in Blue",
  icon = "shopping-bag",
  pool = "shrine",
  once = true,
  condition = function(run) return run:get("gold") >= 50 end,
  enter = function(run)
    local options, hurt = {}, tale.harsh(run, 0, tale.share(run, 5, "up"))
    for count = 1, 3 do
      options[count] = option(
        "Buy " .. count,
        nil,
        function() rewards.flat_potions(run, count) end,
        { cost = { gold = 10 + 10 * count } }
      )
    end
    table.insert(
      options,
      option("Leave", hurt > 0 and "Lose " .. hurt .. " HP." or nil, function() run:lose_hp(1, hurt) end)
    )
    tale.ask(run, "A woman pulls you into her potion shop, and stands between you and the door.", options)
  end,
}
