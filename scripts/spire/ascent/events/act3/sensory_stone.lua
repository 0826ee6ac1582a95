local rewards = require("ascent.rewards")
local tale = require("ascent.tale")

local option = tale.option

event {
  name = "Sensory Stone",
  icon = "gem",
  pool = "act3",
  once = true,
  enter = function(run)
    local options = {}
    for count, label in ipairs { "Touch it", "Hold it", "Press it to your brow" } do
      local hurt = 5 * (count - 1)
      local text = (hurt > 0 and "Lose " .. hurt .. " HP. " or "") .. "Gain " .. count .. " colourless card reward(s)."
      options[count] = option(label, text, function()
        run:lose_hp(1, hurt)
        for _ = 1, count do
          rewards.colorless(run)
        end
      end)
    end
    tale.ask(run, "A crystal holds the memories of other climbers. The deeper ones hurt.", options)
  end,
}
