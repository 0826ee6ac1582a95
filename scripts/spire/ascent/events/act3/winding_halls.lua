local tale = require("ascent.tale")

local option = tale.option

event {
  name = "Winding Halls",
  icon = "route",
  pool = "act3",
  once = true,
  enter = function(run)
    local hurt, heal, lost =
      tale.share(run, tale.harsh(run, 12.5, 18), "nearest"),
      tale.share(run, tale.harsh(run, 25, 20), "nearest"),
      tale.share(run, 5, "nearest")
    tale.ask(run, "You have passed this corner four times. The walls have started to give advice.", {
      option("Listen", "Lose " .. hurt .. " HP. Gain 2 Madness.", function()
        run:lose_hp(1, hurt)
        run:add_card(1, "madness")
        run:add_card(1, "madness")
      end),
      option(
        "Sit and think",
        "Heal " .. heal .. " HP. Gain a Writhe.",
        function() run:add_card(1, "writhe") end,
        { heal = heal }
      ),
      option("Go back", "Lose " .. lost .. " max HP.", function() run:gain_max_hp(1, -lost) end),
    })
  end,
}
