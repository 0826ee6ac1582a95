local picks = require("picks")
local tale = require("ascent.tale")

local option = tale.option

event {
  name = "We Meet Again",
  icon = "handshake",
  pool = "shrine",
  once = true,
  enter = function(run)
    local potion, purse = picks.one(run, run.heroes[1].potions), run:get("gold")
    local gold = purse >= 50 and picks.between(run, 50, math.min(purse, 150)) or 50
    local held = picks.one(run, run:cards(1, function(each) return each.rarity ~= "basic" and each.type ~= "curse" end))
    local function give_potion()
      -- It may have been drunk since he asked.
      if potion and run:remove_potion(1, potion) then tale.gain_relic(run) end
    end
    tale.ask(run, "A stranger greets you as an old friend. He has a relic for you, and wants a keepsake, as always.", {
      option(
        "Give a potion",
        potion and "Lose your " .. potion:gsub("_", " ") .. ".",
        give_potion,
        { enabled = potion ~= nil, reason = "You have no potion." }
      ),
      option("Give Gold", nil, tale.gain_relic, { cost = { gold = gold } }),
      option("Give a card", held and "Lose " .. held.name .. ".", held and function()
        run:remove_card(held)
        tale.gain_relic(run)
      end, { enabled = held ~= nil, reason = "He wants none of yours." }),
      tale.leave(),
    })
  end,
}
