local deck = require("ascent.deck")
local tale = require("ascent.tale")

local option = tale.option

event {
  name = "Augmenter",
  icon = "syringe",
  pool = "act2",
  once = true,
  enter = function(run)
    tale.ask(run, "A man in a stained apron needs a volunteer. He has three things to try.", {
      option("Take the dose", nil, nil, { card = "jax" }),
      option("Lie on the table", "Transform 2 cards.", function() deck.transform(run, 2) end),
      option("Drink the jar", nil, nil, { relic = "mutagenic_strength" }),
    })
  end,
}
