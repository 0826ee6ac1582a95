local tale = require("ascent.tale")

local option = tale.option

event {
  name = "Golden Idol",
  icon = "trophy",
  pool = "act1",
  once = true,
  enter = function(run)
    local take = option("Take it", "It is surely trapped.", nil, { relic = "golden_idol" })
    if
      tale.ask(run, "A gold figure sits on a plinth, in a suspiciously clean corridor.", { take, tale.leave() })
      == "leave"
    then
      return
    end
    local hurt, maimed = tale.share(run, tale.harsh(run, 25, 35)), tale.share(run, tale.harsh(run, 8, 10))
    tale.ask(run, "The plinth sinks. Behind you, something round and heavy starts to roll.", {
      option("Run", "Gain an Injury.", function() run:add_card(1, "injury") end),
      option("Stand firm", "Lose " .. hurt .. " HP.", function() run:lose_hp(1, hurt) end),
      option("Squeeze aside", "Lose " .. maimed .. " max HP.", function() run:gain_max_hp(1, -maimed) end),
    })
  end,
}
