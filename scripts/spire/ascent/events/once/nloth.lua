local picks = require("picks")
local tale = require("ascent.tale")

local option = tale.option

event {
  id = "nloth",
  name = "N'loth",
  icon = "gift",
  pool = "shrine",
  once = true,
  condition = function(run) return run.act == 2 and #run.heroes[1].relics >= 2 end,
  enter = function(run)
    local options = {}
    for place, id in ipairs(picks.some(run, run.heroes[1].relics, 2)) do
      options[place] = option(
        "Give up " .. id:gsub("_", " "),
        nil,
        function() run:remove_relic(1, id) end,
        { relic = "nloths_gift" }
      )
    end
    table.insert(options, tale.leave())
    tale.ask(run, "A hunched thing sniffs at your relics. It would like to eat one, and has a present ready.", options)
  end,
}
