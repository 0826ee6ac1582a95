local rewards = require("ascent.rewards")
local tale = require("ascent.tale")

room {
  name = "Rest",
  text = "Heal, or upgrade a card.",
  icon = "flame-kindling",
  color = "#7fc98a",
  enter = function(run)
    local heal = tale.share(run, 30) + (run:has_relic("regal_pillow") and 15 or 0)
    local function dream()
      if run:has_relic("dream_catcher") then rewards.cards(run, "dream") end
    end
    run:choose {
      title = "A quiet fire",
      text = "Someone has left a fire burning on the landing. There is time for one thing.",
      tag = "rest",
      options = {
        { id = "sleep", label = "Sleep", text = "Heal " .. heal .. " HP.", icon = "moon", heal = heal, effect = dream },
        { id = "smith", label = "Smith", text = "Upgrade a card for good.", icon = "anvil", upgrade = true },
      },
    }
  end,
}
