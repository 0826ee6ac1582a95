local tale = require("ascent.tale")

local option = tale.option

event {
  name = "The Joust",
  icon = "swords",
  pool = "shrine",
  once = true,
  condition = function(run) return run.act == 2 and run:get("gold") >= 50 end,
  enter = function(run)
    local answer = tale.ask(run, "Two knights are about to settle a grudge. Nobody passes without a bet.", {
      option("Back the favourite", "70% to win 100 Gold.", nil, { cost = { gold = 50 } }),
      option("Back the outsider", "30% to win 250 Gold.", nil, { cost = { gold = 50 } }),
    })
    local has_favourite_won = run:random(100) <= 70
    run:tell(has_favourite_won and "The favourite wins." or "The outsider wins.")
    if answer == "back_the_favourite" and has_favourite_won then run:add("gold", 100) end
    if answer == "back_the_outsider" and not has_favourite_won then run:add("gold", 250) end
  end,
}
