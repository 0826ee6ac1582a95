local deck = require("ascent.deck")
local tale = require("ascent.tale")

local option = tale.option

event {
  name = "A Note for Yourself",
  icon = "sticky-note",
  pool = "shrine",
  once = true,
  condition = function(run) return run.difficulty < 15 end,
  enter = function(run)
    tale.ask(run, "Behind a loose brick is a card, with a note in your own writing. It asks you to leave one too.", {
      option("Swap", "Then remove a card.", deck.remove, { card = "iron_wave" }),
      tale.leave(),
    })
  end,
}
