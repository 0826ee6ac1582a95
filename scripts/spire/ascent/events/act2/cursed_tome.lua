local rewards = require("ascent.rewards")
local tale = require("ascent.tale")

local option = tale.option

event {
  name = "Cursed Tome",
  icon = "book",
  pool = "act2",
  once = true,
  enter = function(run)
    if
      tale.ask(
        run,
        "A book lies open on a lectern. The last reader is still here, in a way.",
        { option("Read"), tale.leave() }
      ) == "leave"
    then
      return
    end
    for hurt = 1, 3 do
      tale.ask(
        run,
        "The page takes its ink from you, and you cannot look away.",
        { option("Read on", "Lose " .. hurt .. " HP.") }
      )
      run:lose_hp(1, hurt)
    end
    local book, hurt = ({ "necronomicon", "enchiridion", "nilrys_codex" })[run:random(3)], tale.harsh(run, 10, 15)
    tale.ask(run, "One page is left. The book would like to come with you.", {
      option("Take it", "Lose " .. hurt .. " HP. Gain the book.", function()
        run:lose_hp(1, hurt)
        rewards.relic(run, book)
      end),
      option("Shut it", "Lose 3 HP.", function() run:lose_hp(1, 3) end),
    })
  end,
}
